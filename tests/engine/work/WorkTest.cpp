#include "engine/pool/PracticeChain.h"
#include "engine/work/Algorithm.h"
#include "engine/work/Target.h"
#include "tests/support/Support.h"

#include <random>
#include <set>

namespace rookery::test {

TEST(Target, DifficultyOneIsTheKnownValue)
{
    EXPECT_EQ(Target::fromDifficulty(1, 1), Target::fromCompact(0x1d00ffff));
    EXPECT_EQ(Target::fromDifficulty(1, 256), Target::fromCompact(0x1e00ffff));
    EXPECT_NEAR(Target::fromDifficulty(1, 256).expectedHashes(), 0x1p24, 300);
}

TEST(Target, AnyPositiveDifficultyWorks)
{
    Hash256 highest{};
    highest.fill(0xff);
    EXPECT_TRUE(Target::fromDifficulty(1e-12, 1).isMetBy(highest));
    EXPECT_TRUE(Target::fromDifficulty(5e-324, 256).isMetBy(highest));
    EXPECT_EQ(Target::fromDifficulty(1e308, 1).bytes(), Hash256{});
}

TEST(Target, PropertyMetExactlyUpToItsLimit)
{
    std::mt19937 random(1);
    for (int trial = 0; trial < 5000; ++trial) {
        const double difficulty = std::pow(10, std::uniform_real_distribution(-7.0, 15.0)(random));
        const Target target = Target::fromDifficulty(difficulty, 256);
        Hash256 above = target.bytes();
        for (size_t byte = 0; ++above.at(byte) == 0; ++byte) {
        }
        ASSERT_TRUE(target.isMetBy(target.bytes()));
        ASSERT_FALSE(target.isMetBy(above));
        ASSERT_NEAR(target.difficulty(256) / difficulty, 1, 1e-12);
        ASSERT_TRUE(target.isMetBy(Target::fromDifficulty(difficulty * 1.0001, 256).bytes()));
    }
}

TEST(SearchSpace, PropertyNoHeaderIsHandedOutTwice)
{
    std::mt19937 random(2);
    PracticeChain chain;
    for (const size_t size : {2, 3, 4, 8, 16}) {
        std::array jobs{chain.nextBlock(), chain.nextBlock()};
        SearchSpace space;
        std::map<Header, std::map<uint64_t, uint64_t>> taken;
        for (int trial = 0; trial < 1000; ++trial) {
            Job& job = jobs.at(random() % 2);
            job.extranonce2Size = size;
            space.setJob(job);
            const SearchRange range = present(space.takeRange());
            const uint64_t end = uint64_t{range.firstNonce} + range.nonceCount;
            ASSERT_EQ(range.extranonce2.size(), size);
            ASSERT_LE(end, uint64_t{1} << 32);
            auto& earlier = taken[job.header(range.extranonce2)];
            for (const auto& [otherStart, otherEnd] : earlier)
                ASSERT_TRUE(end <= otherStart || otherEnd <= range.firstNonce);
            earlier[range.firstNonce] = end;
        }
    }
}

TEST(SearchSpace, AJobWithoutExtranonceRunsOutAfterAllItsNonces)
{
    SearchSpace space;
    space.setJob(PracticeChain().nextBlock());
    uint64_t nonces = 0;
    while (const auto range = space.takeRange())
        nonces += range->nonceCount;
    EXPECT_EQ(nonces, uint64_t{1} << 32);
}

TEST(Text, UntrustedTextBecomesOnePlainLine)
{
    EXPECT_EQ(printable(QString::fromUtf16(u"a\x1b[2J\nb\u202ec\u009bd\u2028e")), "a [2J b c d e");
    EXPECT_EQ(printable(QString(500, 'x')).size(), 203);
}

TEST(Text, RatesStepByThousands)
{
    EXPECT_EQ(formatHashRate(63'300'000), "63.30 MH/s");
    EXPECT_EQ(formatHashRate(999'999), "1.00 MH/s");
    EXPECT_EQ(formatHashRate(0), "0.00 H/s");
}

TEST(Algorithms, KawPowGetsItsOwnExplanation)
{
    EXPECT_THAT(errorOf([] { algorithmNamed("kawpow"); }), Says("since 2020"));
    EXPECT_THAT(errorOf([] { algorithmNamed("x21s"); }), AllOf(Says("x21s"), Says("xevan")));
}

} // namespace rookery::test

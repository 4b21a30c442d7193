#include "engine/source/practice/PracticePool.h"

#include "tests/engine/source/PoolFixture.h"

namespace rookery::test {

class EachPractice : public testing::TestWithParam<size_t> {};

INSTANTIATE_TEST_SUITE_P(Algorithms, EachPractice, testing::Range(size_t{0}, algorithms().size()),
                         [](const auto& row) { return std::string(algorithms()[row.param].name); });

TEST_P(EachPractice, ChecksEveryShareAndSaysThatItPaysNothing)
{
    const Algorithm& algorithm = algorithms()[GetParam()];
    PracticePool pool({.algorithm = &algorithm, .blockInterval = 1h});
    pool.expectHashRate(6);
    QStringList log;
    StratumClient client(pool.settings(), 100s, [&log](Severity, const QString& text) { log << text; });
    client.setWanted(true);
    ASSERT_TRUE(eventually([&] { return client.offer().has_value(); }));
    EXPECT_THAT(log,
                Contains(Says("The pool says: This is Rookery's practice pool. It pays nothing.")).Times(1));

    Share share = findShare(client);
    EXPECT_EQ(outcomeOf(client, share).verdict, Verdict::Accepted);
    EXPECT_THAT(outcomeOf(client, share).reason, Says("duplicate"));
    Proof loser = share.proof;
    while (share.work.target.isMetBy(loser.digest))
        loser = sharedVerifier(algorithm.name).prove(share.work.puzzle, loser.nonce + 1);
    // With the winner's digest, it gets past the client's own check.
    share.proof = {loser.nonce, share.proof.digest, loser.mix};
    EXPECT_THAT(outcomeOf(client, share).reason, Says("low difficulty"));
    EXPECT_EQ(pool.verdicts().accepted, 1);
    EXPECT_EQ(pool.verdicts().rejected, 2);
}

TEST(PracticePool, RefusesAWrongMixHash)
{
    PracticePool pool({.algorithm = &algorithmNamed("ethash"), .blockInterval = 1h});
    pool.expectHashRate(1);
    StratumClient client(pool.settings(), 100s, [](Severity, const QString&) {});
    client.setWanted(true);
    ASSERT_TRUE(eventually([&] { return client.offer().has_value(); }));
    Share share = findShare(client);
    share.proof.mix[31] ^= 1;
    EXPECT_THAT(outcomeOf(client, share).reason, Says("mix hash"));
}

TEST(PracticePool, MakesBlocksAndFitsItsDifficultyToTheRate)
{
    PracticePool pool({.algorithm = &algorithmNamed("x11"), .blockInterval = 1s, .secondsPerShare = 2});
    StratumClient client(pool.settings(), 10s, [](Severity, const QString&) {});
    client.setWanted(true);
    ASSERT_TRUE(eventually([&] { return client.offer().has_value(); }));
    const Offer first = present(client.offer());
    for (const double rate : {100.0, 1e8}) {
        pool.expectHashRate(rate);
        EXPECT_TRUE(eventually(
            [&] { return std::abs(present(client.offer()).target.expectedHashes() / rate - 2) < 1e-3; }));
    }
    EXPECT_TRUE(eventually([&] { return present(client.offer()).block != first.block; }));
}

} // namespace rookery::test

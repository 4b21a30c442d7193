#include "engine/pool/PracticePool.h"

#include "tests/engine/pool/PoolFixture.h"

namespace rookery::test {

TEST(PracticePool, ChecksEveryShareAndSaysThatItPaysNothing)
{
    const PracticePool pool({.algorithm = &algorithmNamed("x16r"),
                             .expectedHashRate = 200,
                             .blockInterval = 1h,
                             .secondsPerShare = 2});
    QStringList log;
    StratumClient client(pool.settings(), 10s, [&log](Severity, const QString& text) { log << text; });
    client.setWanted(true);
    ASSERT_TRUE(eventually([&] { return client.ticket().has_value(); }));
    EXPECT_THAT(log, Contains(Says("pays nothing")));

    Share share = findShare(client);
    EXPECT_EQ(outcomeOf(client, share).verdict, Verdict::Accepted);
    EXPECT_THAT(outcomeOf(client, share).reason, Says("duplicate"));
    const Target target = Target::fromDifficulty(share.ticket.difficulty, 256);
    while (target.isMetBy(
        algorithmNamed("x16r").hash(withNonce(share.ticket.job->header(share.extranonce2), share.nonce))))
        ++share.nonce;
    EXPECT_THAT(outcomeOf(client, share).reason, Says("low difficulty"));
    EXPECT_EQ(pool.verdicts().accepted, 1);
    EXPECT_EQ(pool.verdicts().rejected, 2);
}

TEST(PracticePool, MakesBlocksAndRaisesTheDifficultyForAFastMiner)
{
    const PracticePool pool({.algorithm = &algorithmNamed("x11"),
                             .expectedHashRate = 1,
                             .blockInterval = 1s,
                             .secondsPerShare = 2});
    StratumClient client(pool.settings(), 10s, [](Severity, const QString&) {});
    client.setWanted(true);
    ASSERT_TRUE(eventually([&] { return client.ticket().has_value(); }));
    const JobTicket first = present(client.ticket());
    for (int shares = 0; shares < 40 && present(client.ticket()).difficulty == first.difficulty; ++shares)
        outcomeOf(client, findShare(client));
    EXPECT_GT(present(client.ticket()).difficulty, first.difficulty);
    EXPECT_TRUE(
        eventually([&] { return present(client.ticket()).job->previousBlock != first.job->previousBlock; }));
}

} // namespace rookery::test

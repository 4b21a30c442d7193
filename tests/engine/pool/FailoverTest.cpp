#include "engine/pool/PoolGroup.h"
#include "tests/support/FakePool.h"
#include "tests/support/Support.h"

namespace rookery::test {

TEST(Failover, ABackupTakesOverAndHandsBack)
{
    FakePool first;
    FakePool backup;
    PoolGroup group({first.settings(), backup.settings()}, 30s, [](Severity, const QString&) {});
    group.setWanted(true);
    ASSERT_TRUE(eventually([&] { return group.activeIndex() == 0; }));
    EXPECT_EQ(backup.connections, 0);
    first.goDown();
    ASSERT_TRUE(eventually([&] { return group.activeIndex() == 1; }));
    first.goUp();
    ASSERT_TRUE(eventually([&] { return group.activeIndex() == 0; }));
    EXPECT_TRUE(eventually([&] { return group.statuses()[1].state == PoolState::Standby; }));
}

TEST(Failover, AStalledLoginDoesNotHoldUpTheBackupUntilItsTimeout)
{
    FakePool first;
    FakePool backup;
    first.intercept = [](const QJsonObject&) { return true; };
    PoolGroup group({first.settings(), backup.settings()}, 1h, [](Severity, const QString&) {});
    group.setWanted(true);
    EXPECT_TRUE(eventually([&] { return group.activeIndex() == 1; }));
}

} // namespace rookery::test

#include "engine/ledger/LedgerEntries.h"

#include "engine/status/LedgerExport.h"
#include "tests/support/Support.h"

namespace rookery::test {

/// Two cards on Ravencoin, of which the second is twice as fast and draws three times the power.
class Entries : public testing::Test {
protected:
    Entries()
    {
        for (const double watts : {100, 300}) {
            const QString number = QString::number(now.devices.size());
            now.devices << DeviceStatus{.info = {.key = "key " + number, .name = "a card"},
                                        .label = "GPU " + number,
                                        .state = DeviceState::Mining,
                                        .sensors = {.watts = watts},
                                        .algorithm = &algorithmNamed("kawpow"),
                                        .yield = {.coin = "RVN", .blockHashes = 1e9, .reward = 2000}};
        }
    }

    void mine(int seconds)
    {
        for (int i = 0; i < seconds; ++i) {
            const Snapshot before = now;
            now.time = now.time.addSecs(1);
            qint64 hashes = 0;
            for (DeviceStatus& device : now.devices) {
                hashes += 1000;
                device.tally.hashes += device.state == DeviceState::Mining ? hashes : 0;
                device.tally.shares.accepted += device.state == DeviceState::Mining ? 1 : 0;
            }
            entries.add(entriesBetween(before, now, settings));
        }
    }

    QStringList csv(const LedgerGrouping& grouping = {}) const
    {
        return ledgerCsv(summed(entries.mined + entries.blocks.values(), grouping), grouping.period).mid(1);
    }

    Snapshot now{.time = QDateTime({2027, 1, 31}, {23, 58, 48}), .isRunning = true, .run = 1};
    Settings settings{.pricePerKwh = 0.5, .currency = "EUR"};
    LedgerEntries entries;
};

TEST_F(Entries, EachDayAndCardHasItsRow)
{
    mine(108);
    EXPECT_EQ(
        ledgerCsv({}, Period::Day).join(""),
        "date,coin,algorithm,card,hours,shares,kwh,cost,expected_coins,currency,blocks,block_coins,partial");
    EXPECT_THAT(csv(),
                ElementsAre("2027-01-31,RVN,kawpow,GPU 0: a card,0.02,72,0.002,0.001,0.144,EUR,0,0,",
                            "2027-01-31,RVN,kawpow,GPU 1: a card,0.02,72,0.006,0.003,0.288,EUR,0,0,",
                            "2027-02-01,RVN,kawpow,GPU 0: a card,0.01,36,0.001,0.0005,0.072,EUR,0,0,",
                            "2027-02-01,RVN,kawpow,GPU 1: a card,0.01,36,0.003,0.0015,0.144,EUR,0,0,"));
    EXPECT_THAT(csv({Period::Month, false}), ElementsAre(Says("2027-01,RVN"), Says("2027-02,RVN")));
    EXPECT_THAT(csv({Period::Year, false}),
                ElementsAre("2027,RVN,kawpow,,0.06,216,0.012,0.006,0.648,EUR,0,0,"));
}

TEST_F(Entries, ANewPriceOrCurrencyLeavesThePastAsItWas)
{
    now.devices.removeLast();
    mine(36);
    settings.pricePerKwh = 2;
    mine(18);
    settings.currency = "USD";
    mine(18);
    EXPECT_THAT(csv(), ElementsAre(Says(",0.0015,0.0015,0.108,EUR"), Says(",0.0005,0.001,0.036,USD")));
}

TEST_F(Entries, WhatIsNotKnownIsEmptyAndWhatIsKnownInPartSaysSo)
{
    now.devices.removeLast();
    now.devices[0].yield = {};
    settings.pricePerKwh = 0;
    mine(36);
    EXPECT_THAT(csv(), ElementsAre("2027-01-31,,kawpow,GPU 0: a card,0.01,36,0.001,,,EUR,0,0,"));
    EXPECT_TRUE(ledgerJson(entries.mined.first(), Period::Day).value("cost").isNull());
    settings.pricePerKwh = 1;
    mine(36);
    EXPECT_THAT(csv(), ElementsAre("2027-01-31,,kawpow,GPU 0: a card,0.02,72,0.002,0.001,,EUR,0,0,cost"));
}

TEST_F(Entries, TypedWattsAreDividedAmongTheCards)
{
    settings.typedWatts = 800;
    mine(36);
    EXPECT_THAT(csv(), ElementsAre(Says(",36,0.002,"), Says(",36,0.006,")));
    now.devices[0].sensors = {};
    entries = {};
    mine(36);
    EXPECT_THAT(csv(), ElementsAre(Says(",36,0.004,"), Says(",36,0.004,")));
}

TEST_F(Entries, PracticePausesAndSleepAreNotEntered)
{
    now.isPractice = true;
    mine(5);
    now.isPractice = false;
    now.devices[0].state = DeviceState::Paused;
    now.devices[1].state = DeviceState::WaitingForJob;
    mine(5);
    EXPECT_TRUE(entries.isEmpty());

    now.devices[0].state = DeviceState::Mining;
    Snapshot woken = now;
    woken.time = now.time.addSecs(60);
    EXPECT_EQ(entriesBetween(now, woken, settings).mined.value(0).seconds, 0);
}

TEST_F(Entries, ABlockCountsOnceAndNoLongerWhenItIsOrphaned)
{
    mine(36);
    const auto report = [this](BlockState state) {
        const Snapshot before = now;
        now.foundBlocks = {{.id = "a",
                            .time = now.time,
                            .ticker = "RVN",
                            .deviceKey = "key 1",
                            .reward = 2500,
                            .state = state}};
        entries.add(entriesBetween(before, now, settings));
        return csv();
    };
    EXPECT_THAT(report(BlockState::Sending), testing::Each(Says("EUR,0,0,")));
    EXPECT_THAT(report(BlockState::Immature), ElementsAre(Says("EUR,0,0,"), Says("EUR,1,2500,")));
    EXPECT_THAT(report(BlockState::Matured), ElementsAre(Says("EUR,0,0,"), Says("EUR,1,2500,")));
    EXPECT_THAT(report(BlockState::Orphaned), testing::Each(Says("EUR,0,0,")));
}

TEST_F(Entries, OnlyABlockWhoseStateOrRewardChangedIsWrittenAgain)
{
    now.foundBlocks = {{.id = "a", .state = BlockState::Immature},
                       {.id = "b", .state = BlockState::Immature},
                       {.id = "c", .state = BlockState::Immature}};
    const Snapshot before = now;
    now.foundBlocks[0].confirmations = 7;
    now.foundBlocks[1].state = BlockState::Orphaned;
    now.foundBlocks[2].reward = 50;
    EXPECT_THAT(entriesBetween(before, now, settings).blocks.keys(), ElementsAre("b", "c"));
}

TEST(LedgerRows, CardsComeInTheOrderOfTheirNumbers)
{
    const auto rows = summed({{.cardKey = "a", .card = "GPU 10: x"}, {.cardKey = "b", .card = "GPU 9: y"}});
    EXPECT_EQ(rows.value(0).cardKey, "b");
}

TEST(LedgerCsv, NamesStayTextInASpreadsheet)
{
    const auto cellOf = [](const QString& name) {
        const QString line = ledgerCsv({{.date = {2027, 1, 2}, .card = name}}, Period::Day).last();
        return line.mid(QString("2027-01-02,,,").size()).chopped(QString(",0,0,0,0,0,,0,0,").size());
    };
    for (const QString name : {"=1+1", "+1", "-1", "@SUM(A1)", "3060", "1e5", ".5", "$5", " =1", "(2)"})
        EXPECT_EQ(cellOf(name), '\'' + name);
    for (const QString name : {"GPU 0: RTX 3060", "€", "$", "R$", ""})
        EXPECT_EQ(cellOf(name), name);
    EXPECT_EQ(cellOf(R"(a, "b")"), R"("a, ""b""")");
    EXPECT_EQ(cellOf("a;=1+1"), R"("a;'=1+1")");
    EXPECT_THAT(cellOf("\t=1\r\n=2"),
                AllOf(testing::ResultOf([](const QString& cell) { return cell[0]; }, '\''), Not(Says("\n")),
                      Not(Says("\r"))));
}

} // namespace rookery::test

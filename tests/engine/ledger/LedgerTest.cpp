#include "engine/ledger/Ledger.h"

#include "engine/ledger/Bookkeeper.h"
#include "engine/ledger/HistoryFile.h"
#include "tests/app/FullDisk.h"

#include <QRandomGenerator>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <atomic>
#include <thread>

namespace rookery::test {

class LedgerFiles : public testing::Test {
protected:
    void SetUp() override { QDir().mkpath(folder); }
    void TearDown() override { QDir(folder).removeRecursively(); }

    static QList<LedgerRow> days(int count, int cards = 1)
    {
        QList<LedgerRow> rows;
        for (int i = 0; i < count * cards; ++i)
            rows << LedgerRow{.date = QDate(2027, 1, 1).addDays(i / cards),
                              .coin = "RVN",
                              .cardKey = QString::number(i % cards),
                              .card = "'; DROP TABLE days; --",
                              .currency = "€",
                              .seconds = 3600,
                              .shares = {5},
                              .kwh = {0.25, 60},
                              .expectedCoins = {1.0 * i}};
        return summed(rows);
    }

    void add(const QList<LedgerRow>& rows)
    {
        ledger.add({rows}, [this](const QString& sentence) { told << sentence; });
    }

    QList<LedgerRow> stored() const { return summed(ledger.read().rows); }

    /// As another program would.
    static void runOn(
        const QString& file, const QString& statement, const std::function<void()>& meanwhile = [] {})
    {
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "other");
            database.setDatabaseName(file);
            ASSERT_TRUE(database.open());
            for (const QString& part : statement.split(';'))
                ASSERT_TRUE(QSqlQuery(database).exec(part)) << part.toStdString();
            meanwhile();
        }
        QSqlDatabase::removeDatabase("other");
    }

    const QString folder = scratchPath("lédger #%20");
    const QString path = folder + "/ledger.sqlite";
    const QString twinPath = folder + "/ledger-twin.sqlite";
    Ledger ledger{folder};
    QStringList told;
};

TEST_F(LedgerFiles, EntriesAddUpAndReadingChangesNothing)
{
    EXPECT_THAT(stored(), IsEmpty());
    EXPECT_THAT(filesIn(folder), IsEmpty());
    add(days(2));
    add(days(3));
    const auto files = filesIn(folder);
    EXPECT_EQ(stored(), summed(days(2) + days(3)));
    EXPECT_EQ(filesIn(folder), files);
    EXPECT_THAT(files.keys(), ElementsAre("ledger-twin.sqlite", "ledger.sqlite"));
    EXPECT_THAT(told, IsEmpty());
}

TEST_F(LedgerFiles, ABlockIsReplacedAndNotAddedAgain)
{
    for (const double blocks : {1, 1, 0}) {
        ledger.add({.blocks = {{"id", {.date = {2027, 1, 1}, .blocks = blocks}}}}, {});
        EXPECT_EQ(stored().value(0).blocks, blocks);
    }
}

TEST_F(LedgerFiles, SeveralWritersAndAReaderWorkAtOnce)
{
    std::atomic<int> failures = 0;
    const auto write = [&] {
        // One that is kept waiting too long tries again, as the bookkeeper does.
        for (int done = 0, attempt = 0; done < 8 && attempt < 16; ++attempt)
            done += errorOf<Error>([&] { ledger.add({days(1)}, [&](const QString&) { ++failures; }); }) ==
                    "no error";
    };
    {
        const std::jthread first(write);
        const std::jthread second(write);
        for (int i = 0; i < 20; ++i)
            EXPECT_EQ(ledger.read().problem, "");
    }
    EXPECT_EQ(stored().value(0).shares.sum, 16 * 5);
    EXPECT_EQ(failures, 0);
}

TEST_F(LedgerFiles, DamageToEitherFileLosesNothing)
{
    add(days(200));
    const auto sound = filesIn(folder);
    QRandomGenerator random(1);
    QByteArray noise(4096, 0);
    std::ranges::generate(noise, [&random] { return static_cast<char>(random.generate()); });
    const QByteArray whole = sound["ledger.sqlite"];
    const QByteArrayList damages{{},
                                 "text",
                                 whole.first(100),
                                 whole.chopped(4096),
                                 whole.chopped(1000),
                                 QByteArray(whole.size(), 0),
                                 QByteArray(whole).replace(0, 16, noise.first(16)),
                                 QByteArray(whole).replace(3000, 1000, noise.first(1000)),
                                 QByteArray(whole).replace(whole.size() - 8192, 4096, noise),
                                 QByteArray(whole).replace(whole.size() - 7000, 512, QByteArray(512, 0))};
    for (const QString& file : {path, twinPath}) {
        for (const QByteArray& damage : damages) {
            SCOPED_TRACE(file.toStdString() + std::to_string(damages.indexOf(damage)));
            TearDown();
            SetUp();
            writeFile(path, whole);
            writeFile(twinPath, whole);
            writeFile(file, damage);
            told.clear();
            EXPECT_TRUE(stored() == days(200));
            add(days(1));
            EXPECT_EQ(told.size(), file == path ? 1 : 0);
            EXPECT_EQ(filesIn(folder).values().contains(damage), file == path && !damage.isEmpty());
            QFile::remove(file == path ? twinPath : path);
            EXPECT_TRUE(stored() == summed(days(200) + days(1)));
        }
    }
}

TEST_F(LedgerFiles, WithBothDamagedBothAreKeptAndANewOneStarts)
{
    writeFile(path, "first");
    writeFile(twinPath, "second");
    EXPECT_THAT(errorOf<Error>([this] { stored(); }), Says("damaged"));
    add(days(1));
    EXPECT_EQ(stored(), days(1));
    EXPECT_THAT(told, ElementsAre(Says("starts anew")));
    EXPECT_THAT(filesIn(folder).values(), AllOf(Contains("first"), Contains("second")));
}

TEST_F(LedgerFiles, AKillInTheMiddleOfAWriteLosesNoEarlierDay)
{
    add(days(400));
    QMap<QString, QByteArray> atTheKill;
    // With so small a cache, the changed pages reach the file before the end.
    runOn(path, "PRAGMA cache_size = 1;BEGIN;UPDATE days SET seconds = 0.5",
          [&] { atTheKill = filesIn(folder); });
    ASSERT_TRUE(atTheKill.contains("ledger.sqlite-journal"));
    ASSERT_TRUE(atTheKill["ledger.sqlite"] != contentOf(path));
    for (const auto& [name, content] : atTheKill.asKeyValueRange())
        writeFile(folder + '/' + name, content);
    add(days(1));
    EXPECT_TRUE(stored() == summed(days(400) + days(1)));
    EXPECT_THAT(told, IsEmpty());
}

TEST_F(LedgerFiles, OneFromANewerVersionIsLeftAlone)
{
    add(days(1));
    runOn(path, "PRAGMA user_version = 2");
    const auto files = filesIn(folder);
    EXPECT_THAT(errorOf<Error>([this] { add(days(1)); }), Says("newer version"));
    EXPECT_THAT(errorOf<Error>([this] { stored(); }), Says("newer version"));
    EXPECT_EQ(filesIn(folder), files);
}

#ifndef Q_OS_WIN
TEST_F(LedgerFiles, AFullDiskCostsNothingOnceThereIsRoomAgain)
{
    add(days(1));
    Snapshot snapshot{.time = QDateTime({2027, 1, 2}, {12, 0}),
                      .isRunning = true,
                      .devices = {{.state = DeviceState::Mining}}};
    std::optional<Bookkeeper> keeper(std::in_place, folder);
    std::optional<LedgerReading> reading;
    const QObject listener;
    QObject::connect(&*keeper, &Bookkeeper::noticed, &listener,
                     [this](const QString& text) { told << text; });
    QObject::connect(&*keeper, &Bookkeeper::wasRead, &listener,
                     [&](const LedgerReading& read) { reading = read; });
    keeper->record(snapshot, {});
    // Too little for the lock, for the journal, and for the database's later pages.
    for (const rlim_t room : {0, 1000, 13'000}) {
        const FullDisk disk(room);
        snapshot.time = snapshot.time.addSecs(1);
        keeper->record(snapshot, {});
        reading.reset();
        keeper->read();
        ASSERT_TRUE(eventually([&] { return reading.has_value(); }));
        EXPECT_THAT(told, Contains(Says("cannot be written")));
    }
    keeper.reset();
    EXPECT_EQ(stored().value(0), days(1).first());
    EXPECT_EQ(stored().value(1).seconds, 3);
}
#endif

TEST_F(LedgerFiles, ADayThatIsOverIsWrittenAtOnce)
{
    Bookkeeper keeper(folder);
    Snapshot snapshot{.isRunning = true, .devices = {{.state = DeviceState::Mining}}};
    for (int second = 0; second < 3; ++second) {
        snapshot.time = QDateTime({2027, 1, 1}, {23, 59, 58}).addSecs(second);
        keeper.record(snapshot, {});
    }
    EXPECT_TRUE(eventually([this] { return stored().value(0).seconds == 2; }));
}

TEST_F(LedgerFiles, TenYearsOfThirteenCardsAreKeptWhole)
{
    const QList<LedgerRow> rows = days(3653, 13);
    add(rows);
    const QList<LedgerRow> years = summed(ledger.read().rows, {Period::Year, false});
    ASSERT_EQ(years.size(), 10);
    EXPECT_EQ(years.last().seconds, 366 * 13 * 3600);
}

TEST_F(LedgerFiles, TheHistoryOfTheFirstReleaseIsTakenOverOnce)
{
    writeFile(folder + "/history", contentOf(dataPath("release-0.1.0/history")));
    QStringList notices;
    const History history = HistoryFile(folder).load(notices);
    EXPECT_THAT(notices, IsEmpty());
    for (const auto span :
         {History::Span::TenMinutes, History::Span::Hour, History::Span::Day, History::Span::Week})
        EXPECT_FALSE(history.buckets(span).empty());

    const QList<LedgerRow> old = stored();
    ASSERT_EQ(old.size(), 4);
    for (const LedgerRow& row : old) {
        EXPECT_THAT(row.cardKey, Says("pthread"));
        EXPECT_FALSE(row.shares.value() || row.cost.value() || row.expectedCoins.value());
    }
    const QList<LedgerRow> byDay = summed(old, {.isByCard = false});
    ASSERT_EQ(byDay.size(), 2);
    for (const auto& [row, day, seconds] : {std::tuple{byDay[0], 20, 23}, std::tuple{byDay[1], 22, 11}}) {
        EXPECT_EQ(row.date, QDateTime({2026, 12, day}, {12, 0}, Qt::UTC).toLocalTime().date());
        EXPECT_NEAR(row.seconds / 2, seconds, 0.5);
        EXPECT_NEAR(row.kwh.sum * 3.6e6 / (row.seconds / 2), 360, 0.01);
    }

    add(days(1));
    add(days(1));
    EXPECT_EQ(stored(), summed(old + days(1) + days(1)));
    EXPECT_EQ(contentOf(folder + "/history"), contentOf(dataPath("release-0.1.0/history")));
}

} // namespace rookery::test

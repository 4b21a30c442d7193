#include "app/LogFile.h"
#include "app/settings/SettingsFile.h"
#include "app/settings/SettingsJson.h"
#include "app/text/EditedJson.h"
#include "tests/support/Support.h"

#include <QDir>

namespace rookery::test {
namespace {

/// Every key of format 1, none at its default. Later releases must still read this as it is.
constexpr const char* formatOne = R"({"version": 1,
    "pools": [{"url": "stratum+ssl://pool.example.com:3636", "user": "me.rig", "password": "c=AVN", "algorithm": "x16rv2",
               "difficulty_multiplier": 4096, "follow_redirects_anywhere": true,
               "tls_fingerprint": "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"}],
    "pool_timeout": 12, "devices": {"AMD 0000:03:00.0": false}, "gentle": "always", "gentle_load": 35,
    "pause": {"on_battery": false, "until_idle": true, "idle_minutes": 9, "programs": ["game"], "follow_schedule": true,
              "schedule": ["100000000000000000000000", "000000000000000000000000", "000000000000000000000000",
                           "000000000000000000000000", "000000000000000000000000", "000000000000000000000000",
                           "000000000000000000000001"],
              "keep_awake": true, "limit_heat": false, "pause_celsius": 80, "resume_celsius": 60},
    "price_per_kwh": 0.31, "watts": 210, "api_port": 4028, "api_address": "0.0.0.0", "mine_at_launch": true,
    "welcomed": true, "knows_about_tray": true})";

Settings settingsIn(const QString& text)
{
    return settingsFromJson(parseEditedJson(text)).settings;
}

} // namespace

TEST(Settings, FormatOneOpensWhole)
{
    const Settings settings = settingsIn(formatOne);
    EXPECT_EQ(settingsToJson(settings), parseEditedJson(formatOne));
    EXPECT_EQ(settings.pause.schedule, WeekHours().set(0).set(167));
    EXPECT_EQ(settingsFromJson(briefSettingsJson(settings)).settings, settings);
    EXPECT_EQ(settingsIn("{}"), Settings());
}

TEST(Settings, ABadValueIsNamed)
{
    for (const auto& [text, key] : QList<std::pair<QString, QString>>{
             {R"({"pools": 3})", "pools"},
             {R"({"gentle_load": 500})", "gentle_load"},
             {R"({"pause": {"on_battery": 2}})", "pause.on_battery"},
             {R"({"pause": {"resume_celsius": 90}})", "resume_celsius"},
             {R"({"api_address": "here"})", "api_address"},
             {R"({"pools": [{"url": "a:1", "user": "me", "pasword": "c=AVN"}]})", "pools[0].pasword"}})
        EXPECT_THAT(errorOf([json = text] { settingsIn(json); }), Says(key));
}

TEST(SettingsFile, IsPrivateAndKeepsKeysThatItDoesNotKnow)
{
    const QString path = writeFile(scratchPath("keeps/settings.json"), R"({"version": 1, "later": 5})");
    SettingsFile file(path);
    EXPECT_THAT(file.openOrRecover().notices, ElementsAre(Says("later")));
    file.save(settingsIn(formatOne));
    EXPECT_THAT(contentOf(path), Says("later"));
    EXPECT_EQ(SettingsFile(path).read().settings, settingsIn(formatOne));
#ifndef Q_OS_WIN
    for (const QFileInfo& kept : QFileInfo(path).dir().entryInfoList(QDir::Files))
        EXPECT_FALSE(kept.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
}

TEST(SettingsFile, ADamagedOneIsKeptAsideAndTheLastGoodOneRestored)
{
    const QString path = scratchPath("damaged/settings.json");
    SettingsFile(path).save(settingsIn(formatOne));
    writeFile(path, R"({"version": 1, "poo)");
    const auto loaded = SettingsFile(path).openOrRecover();
    EXPECT_EQ(loaded.settings, settingsIn(formatOne));
    EXPECT_THAT(loaded.notices, ElementsAre(Says("restored")));
    EXPECT_EQ(SettingsFile(path).read().settings, loaded.settings);
    EXPECT_EQ(contentOf(QFileInfo(path).dir().entryInfoList({"*.damaged-*"}).value(0).filePath()),
              R"({"version": 1, "poo)");
}

TEST(SettingsFile, AnEditMadeWhileItWasOpenIsKeptAside)
{
    SettingsFile file(scratchPath("edited/settings.json"));
    const auto keptAside = [] { return QDir(scratchPath("edited")).entryInfoList({"*.replaced-*"}); };
    file.save({});
    file.save({.pricePerKwh = 0.1});
    EXPECT_THAT(keptAside(), IsEmpty());
    writeFile(scratchPath("edited/settings.json"), formatOne);
    file.save({});
    EXPECT_EQ(contentOf(keptAside().value(0).filePath()), formatOne);
}

TEST(SettingsFile, ANewerOneOrAPeersIsNeverOverwritten)
{
    for (const QByteArray content :
         {R"({"version": 2, "pools": 7})", R"({"algo": "x11", "url": "a:1", "user": "me"})"}) {
        SettingsFile file(writeFile(scratchPath("newer/settings.json"), content));
        file.openOrRecover();
        EXPECT_THAT(errorOf<Error>([&file] { file.save({}); }), Says("settings.json"));
        EXPECT_EQ(contentOf(scratchPath("newer/settings.json")), content);
    }
}

TEST(LogFile, RotatesAndKeepsThreeFiles)
{
    const LogFile log(scratchPath("logs/rookery.log"), 200);
    for (int line = 0; line < 100; ++line)
        log.write({QDateTime::currentDateTime(), Severity::Info, QString("line %1").arg(line)});
    EXPECT_THAT(QDir(scratchPath("logs")).entryList(QDir::Files),
                ElementsAre("rookery.log", "rookery.log.1", "rookery.log.2"));
    EXPECT_THAT(contentOf(scratchPath("logs/rookery.log")), Says("line 99"));
    EXPECT_LT(QFileInfo(scratchPath("logs/rookery.log.1")).size(), 250);
}

} // namespace rookery::test

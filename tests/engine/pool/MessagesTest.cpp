#include "engine/pool/Backoff.h"
#include "engine/pool/LineReader.h"
#include "engine/pool/PoolSettings.h"
#include "engine/pool/PracticeChain.h"
#include "engine/pool/StratumMessages.h"
#include "engine/work/Algorithm.h"
#include "engine/work/Target.h"
#include "tests/support/Support.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace rookery::test {

TEST(Stratum, RecordedExchangesGiveTheRecordedHeaders)
{
    const QByteArrayList lines = contentOf(dataPath("stratum-sessions.jsonl")).trimmed().split('\n');
    ASSERT_EQ(lines.size(), 18);
    for (const QByteArray& line : lines) {
        const QJsonDocument record = QJsonDocument::fromJson(line);
        const Algorithm& algorithm = algorithmNamed(record["algo"].toString());
        Job job = std::get<stratum::Notify>(
                      stratum::parse(stratum::call({}, "mining.notify", record["notify"].toArray())).content)
                      .job;
        job.extranonce1 =
            std::get<stratum::Extranonce>(stratum::parseSubscription(record["subscribe_result"])).extranonce1;
        const auto share = present(stratum::parseSubmission(record["submit"].toArray()));
        const Header header = withNonce(job.header(share.extranonce2), share.nonce);

        EXPECT_EQ(toHex(header), record["header"].toString());
        EXPECT_EQ(toHex(algorithm.hash(header)), record["digest"].toString());
        EXPECT_EQ(stratum::submitParams({share.user, job.id, share.extranonce2, job.time, share.nonce}),
                  record["submit"].toArray());
        EXPECT_EQ(algorithm.difficultyMultiplier, record["multiplier"].toDouble());
        EXPECT_TRUE(Target::fromDifficulty(record["difficulty"].toDouble(), algorithm.difficultyMultiplier)
                        .isMetBy(algorithm.hash(header)));
        EXPECT_NEAR(Target(algorithm.hash(header)).difficulty(algorithm.difficultyMultiplier) /
                        record["share_difficulty"].toDouble(),
                    1, 1e-6);
    }
}

TEST(Stratum, OnlyTrueWithoutAnErrorIsAYes)
{
    const auto replyIn = [](const char* line) {
        return std::get<stratum::Reply>(stratum::parse(line).content);
    };
    EXPECT_TRUE(replyIn(R"({"id":"4","result":true,"extra":1})").isYes());
    EXPECT_EQ(replyIn(R"({"id":"4","result":true})").id, 4);
    EXPECT_FALSE(replyIn(R"({"id":4,"result":true,"error":[20,"no",null]})").isYes());
    EXPECT_FALSE(replyIn(R"({"id":4,"result":null,"error":null})").isYes());
    EXPECT_TRUE(replyIn(R"({"id":4,"error":{"code":21,"message":"job not found"}})").saysStale());
    EXPECT_EQ(replyIn(R"({"id":null,"error":true})").id, -1);
}

TEST(Stratum, ADifficultyMustBeAPositiveNumber)
{
    const auto contentOfDifficulty = [](const QByteArray& value) {
        return stratum::parse(R"({"method":"mining.set_difficulty","params":[)" + value + "]}").content;
    };
    EXPECT_EQ(std::get<stratum::SetDifficulty>(contentOfDifficulty("1e-7")).difficulty, 1e-7);
    EXPECT_EQ(std::get<stratum::SetDifficulty>(contentOfDifficulty(R"("0.25",7)")).difficulty, 0.25);
    for (const char* bad : {"0", "-1", "null", R"("nan")", R"("inf")", "[]", ""})
        EXPECT_TRUE(std::holds_alternative<stratum::Unreadable>(contentOfDifficulty(bad))) << bad;
}

TEST(Stratum, AJobWithAnyBadFieldIsNotActedOn)
{
    Job job = PracticeChain().nextBlock();
    job.id = "1";
    for (int field = 0; field < 8; ++field) {
        for (const QJsonValue& bad : {QJsonValue(), field == 0 ? QJsonValue("") : QJsonValue("abc"),
                                      field == 0 ? QJsonValue(true) : QJsonValue("zzzzzzzz")}) {
            QJsonArray params = stratum::notifyParams(job, true);
            params[field] = bad;
            EXPECT_TRUE(std::holds_alternative<stratum::Unreadable>(
                stratum::parse(stratum::call({}, "mining.notify", params)).content))
                << field;
        }
    }
}

TEST(Stratum, OnlyACallWithAnIdIsAnswered)
{
    EXPECT_THAT(stratum::parse(R"({"id":"a","method":"mining.ping","params":[]})").answer,
                AllOf(Says("pong"), Says(R"("id":"a")")));
    EXPECT_THAT(stratum::parse(R"({"id":1,"method":"client.get_version"})").answer, Says("rookery/"));
    EXPECT_EQ(stratum::parse(R"({"id":null,"method":"client.show_message","params":["hi"]})").answer, "");
}

TEST(LineReader, PropertyAnyCuttingGivesTheSameLines)
{
    std::mt19937 random(3);
    for (int trial = 0; trial < 300; ++trial) {
        QByteArrayList sent;
        QByteArray stream;
        for (int i = 0; i < 20; ++i) {
            sent << QByteArray(static_cast<qsizetype>(1 + random() % 60), static_cast<char>('a' + i));
            stream += sent.last() + std::array{"\n", "\r\n", "\n\n"}.at(random() % 3);
        }
        LineReader reader(64);
        QByteArrayList lines;
        for (qsizetype done = 0, size = 0; done < stream.size(); done += size) {
            size = static_cast<qsizetype>(1 + random() % 150);
            reader.append(stream.mid(done, size));
            while (const auto line = reader.next())
                lines << *line;
        }
        ASSERT_EQ(lines, sent);
    }
}

TEST(Backoff, DoublesFromASecondWithJitterUpToALimit)
{
    Backoff backoff;
    for (const int seconds : {1, 2, 4, 8, 16, 32, 64, 80, 80})
        EXPECT_THAT(backoff.next().count(), AllOf(testing::Ge(1000 * seconds), testing::Lt(1250 * seconds)));
    std::set<qint64> firstPauses;
    for (int i = 0; i < 50; ++i)
        firstPauses.insert(Backoff().next().count());
    EXPECT_GT(firstPauses.size(), 5);
}

TEST(PoolUrl, TheUsualSpellingsAreRead)
{
    EXPECT_FALSE(PoolUrl::parse("pool.example.com:3636").usesTls);
    EXPECT_TRUE(PoolUrl::parse("stratum+tcps://pool.example.com:3636/#xnsub").usesTls);
    EXPECT_EQ(PoolUrl::parse("STRATUM+TCP://[::1]:3636").address(), "[::1]:3636");
    const PoolSettings pool = validated({.url = "stratum+tcp://me.rig:c=AVN@pool.example.com:3636"});
    EXPECT_EQ(pool.url + ' ' + pool.user + ' ' + pool.password,
              "stratum+tcp://pool.example.com:3636 me.rig c=AVN");
}

TEST(PoolUrl, ABadOneIsNamedWithoutItsPassword)
{
    for (const char* url : {"http://example.com:80", "stratum2+tcp://example.com:1", "example.com",
                            "example.com:99999", "example.com:1/x"})
        EXPECT_THAT(errorOf([url] { PoolUrl::parse(url); }), Says(url));
    EXPECT_THAT(errorOf([] { PoolUrl::parse("stratum+tcp://me:hush@example.com"); }),
                AllOf(Says("port"), Not(Says("hush"))));
}

} // namespace rookery::test

#include "engine/pool/PracticePool.h"

#include "engine/pool/Limits.h"
#include "engine/pool/LineReader.h"
#include "engine/pool/PracticeChain.h"
#include "engine/pool/StratumMessages.h"
#include "engine/work/Error.h"
#include "engine/work/Text.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <map>
#include <set>

namespace rookery {

/// The pool's side of one miner's connection.
class PracticeConnection : public QObject {
public:
    PracticeConnection(QTcpSocket* socket, const PracticePool::Options& options, uint32_t number,
                       const Job& block, ShareCounts& verdicts)
        : QObject(socket), m_socket(socket), m_options(options), m_block(block), m_verdicts(verdicts),
          m_difficulty(difficultyFor(options.expectedHashRate))
    {
        storeBig(m_extranonce1.data(), number);
        socket->setReadBufferSize(limits::lineBytes);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, &PracticeConnection::read);
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    }

    void startBlock()
    {
        m_jobs.clear();
        m_seen.clear();
        sendJob(true);
    }

    /// Moves the difficulty once the shares since the last change show it to be well off.
    void reviewDifficulty()
    {
        constexpr int sharesToJudgeBy = 12;
        if (!m_isAuthorized)
            return;
        const double expected = static_cast<double>(m_window.elapsed()) / 1000 / m_options.secondsPerShare;
        if (m_sharesInWindow < sharesToJudgeBy && expected < sharesToJudgeBy)
            return;
        const double factor = std::clamp(m_sharesInWindow / std::max(expected, 1e-3), 0.25, 64.0);
        m_sharesInWindow = 0;
        m_window.start();
        if (factor < 0.4 || factor > 2.5) {
            m_difficulty = std::max(m_difficulty * factor, difficultyFor(1));
            sendJob(false);
        }
    }

private:
    double difficultyFor(double hashRate) const
    {
        return hashRate * m_options.secondsPerShare * m_options.algorithm->difficultyMultiplier / 0x1p32;
    }

    void notify(const QString& method, const QJsonArray& params)
    {
        m_socket->write(stratum::call({}, method, params));
    }

    void sendJob(bool dropsOlderJobs)
    {
        if (!m_isAuthorized)
            return;
        Job job = m_block;
        job.id = QString::number(++m_jobNumber, 16);
        job.extranonce1 = m_extranonce1;
        m_jobs[job.id] = {std::make_shared<const Job>(job), m_difficulty};
        notify("mining.set_difficulty", {m_difficulty});
        notify("mining.notify", stratum::notifyParams(job, dropsOlderJobs));
    }

    void read()
    {
        try {
            m_reader.append(m_socket->readAll());
            while (const auto line = m_reader.next())
                answer(QJsonDocument::fromJson(*line).object());
        } catch (const Error&) {
            m_socket->abort();
        }
    }

    void answer(const QJsonObject& call)
    {
        const QString method = call["method"].toString();
        QJsonValue result = true;
        QJsonValue error;
        if (method == "mining.subscribe")
            result = QJsonArray{QJsonArray(), toHex(m_extranonce1), extranonce2Size};
        else if (method == "mining.submit")
            error = judge(call["params"].toArray());
        else if (method != "mining.authorize" && method != "mining.extranonce.subscribe")
            error = QJsonArray{20, "unknown method"};
        m_socket->write(stratum::reply(call["id"], error.isNull() ? result : false, error));

        if (method == "mining.authorize" && !std::exchange(m_isAuthorized, true)) {
            notify("client.show_message", {Text::tr("This is Rookery's practice pool. It pays nothing.")});
            m_window.start();
            startBlock();
        }
        reviewDifficulty();
    }

    /// The error to answer with, or null.
    QJsonValue judge(const QJsonArray& params)
    {
        const auto refuse = [this](int code, const char* text) {
            m_verdicts.add(code == 21 ? Verdict::Stale : Verdict::Rejected);
            return QJsonArray{code, text};
        };
        const auto share = stratum::parseSubmission(params);
        if (!m_isAuthorized)
            return refuse(24, "unauthorized worker");
        if (!share || share->extranonce2.size() != extranonce2Size)
            return refuse(20, "malformed share");
        const auto job = m_jobs.find(share->jobId);
        if (job == m_jobs.end())
            return refuse(21, "job not found");
        const JobTicket& ticket = job->second;
        if (share->time != ticket.job->time)
            return refuse(20, "ntime out of range");

        const Algorithm& algorithm = *m_options.algorithm;
        const Hash256 digest =
            algorithm.hash(withNonce(ticket.job->header(share->extranonce2), share->nonce));
        if (!Target::fromDifficulty(ticket.difficulty, algorithm.difficultyMultiplier).isMetBy(digest))
            return refuse(23, "low difficulty share");
        if (!m_seen.insert(digest).second)
            return refuse(22, "duplicate share");
        m_verdicts.add(Verdict::Accepted);
        m_sharesInWindow += ticket.difficulty == m_difficulty ? 1 : 0;
        return {};
    }

    static constexpr int extranonce2Size = 4;

    QTcpSocket* m_socket;
    const PracticePool::Options& m_options;
    const Job& m_block;
    ShareCounts& m_verdicts;
    LineReader m_reader{limits::lineBytes};
    Bytes m_extranonce1 = Bytes(4);
    bool m_isAuthorized = false;

    double m_difficulty;
    QElapsedTimer m_window;
    int m_sharesInWindow = 0;

    qint64 m_jobNumber = 0;
    std::map<QString, JobTicket> m_jobs;
    std::set<Hash256> m_seen;
};

class PracticePool::Server : public QTcpServer {
public:
    explicit Server(const Options& options) : m_options(options) {}

    /// The port, or zero.
    quint16 open()
    {
        connect(this, &QTcpServer::newConnection, this, &Server::admit);
        every(m_options.blockInterval, [this] {
            m_block = m_chain.nextBlock();
            for (PracticeConnection* miner : m_miners)
                miner->startBlock();
        });
        every(std::chrono::seconds(1), [this] {
            for (PracticeConnection* miner : m_miners)
                miner->reviewDifficulty();
        });
        return listen(QHostAddress::LocalHost) ? serverPort() : 0;
    }

    ShareCounts verdicts() const { return m_verdicts; }

    ~Server() override { qDeleteAll(std::exchange(m_miners, {})); }

private:
    void every(std::chrono::milliseconds interval, const std::function<void()>& action)
    {
        auto* timer = new QTimer(this);
        timer->callOnTimeout(this, action);
        timer->start(interval);
    }

    void admit()
    {
        while (QTcpSocket* socket = nextPendingConnection()) {
            auto* miner = new PracticeConnection(socket, m_options, ++m_admitted, m_block, m_verdicts);
            m_miners << miner;
            connect(miner, &QObject::destroyed, this, [this, miner] { m_miners.removeOne(miner); });
        }
    }

    Options m_options;
    PracticeChain m_chain;
    Job m_block = m_chain.nextBlock();
    QList<PracticeConnection*> m_miners;
    uint32_t m_admitted = 0;
    ShareCounts m_verdicts;
};

PracticePool::PracticePool(const Options& options) : m_options(options), m_server(new Server(options))
{
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(
        m_server, [this] { m_port = m_server->open(); }, Qt::BlockingQueuedConnection);
    if (m_port == 0) {
        m_thread.quit();
        m_thread.wait();
        throw Error(Text::tr("The practice pool cannot listen on 127.0.0.1."));
    }
}

PracticePool::~PracticePool()
{
    m_thread.quit();
    m_thread.wait();
}

PoolSettings PracticePool::settings() const
{
    return {.url = QString("stratum+tcp://127.0.0.1:%1").arg(m_port),
            .user = "practice",
            .algorithm = m_options.algorithm->name};
}

ShareCounts PracticePool::verdicts() const
{
    ShareCounts counts;
    QMetaObject::invokeMethod(
        m_server, [&] { counts = m_server->verdicts(); }, Qt::BlockingQueuedConnection);
    return counts;
}

} // namespace rookery

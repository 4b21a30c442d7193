#include "engine/source/practice/PracticeConnection.h"

#include "engine/base/Error.h"
#include "engine/base/Text.h"
#include "engine/source/stratum/JsonRpc.h"

#include <QJsonDocument>

namespace rookery {

PracticeConnection::PracticeConnection(QTcpSocket* socket, std::unique_ptr<PracticeJobs> jobs,
                                       Verifier& verifier, ShareCounts& verdicts)
    : QObject(socket), m_socket(socket), m_jobs(std::move(jobs)), m_verifier(verifier), m_verdicts(verdicts)
{
    socket->setReadBufferSize(limits::lineBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &PracticeConnection::read);
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
}

void PracticeConnection::startBlock()
{
    m_jobs->startBlock();
    m_targets.clear();
    m_seen.clear();
    sendJob(true);
}

void PracticeConnection::setTarget(const Target& target)
{
    m_target = target;
    sendJob(false);
}

void PracticeConnection::sendJob(bool dropsOlderJobs)
{
    if (!m_isAuthorized)
        return;
    const QString id = QString::number(++m_jobNumber, 16);
    m_targets[id] = m_target;
    m_socket->write(m_jobs->announcement(id, m_target, dropsOlderJobs));
}

void PracticeConnection::read()
{
    try {
        m_reader.append(m_socket->readAll());
        while (const auto line = m_reader.next())
            answer(QJsonDocument::fromJson(*line).object());
    } catch (const Error&) {
        m_socket->abort();
    }
}

void PracticeConnection::answer(const QJsonObject& call)
{
    const QString method = call["method"].toString();
    QJsonValue result = true;
    QJsonValue error;
    if (method == "mining.subscribe" && call["params"][1].toString().startsWith("EthereumStratum"))
        error = QJsonArray{20, "unknown dialect"};
    else if (method == "mining.subscribe")
        result = m_jobs->subscription();
    else if (method == "mining.submit")
        error = judge(call["params"].toArray());
    else if (method != "mining.authorize" && method != "mining.extranonce.subscribe")
        error = QJsonArray{20, "unknown method"};
    m_socket->write(stratum::reply(call["id"], error.isNull() ? result : false, error));

    if (method == "mining.authorize" && !std::exchange(m_isAuthorized, true)) {
        m_socket->write(stratum::call({}, "client.show_message",
                                      {Text::tr("This is Rookery's practice pool. It pays nothing.")}));
        startBlock();
    }
}

QJsonValue PracticeConnection::judge(const QJsonArray& params)
{
    const auto refuse = [this](int code, const char* text) {
        m_verdicts.add(code == 21 ? Verdict::Stale : Verdict::Rejected);
        return QJsonArray{code, text};
    };
    if (!m_isAuthorized)
        return refuse(24, "unauthorized worker");
    const auto job = m_targets.find(params.at(1).toString());
    if (job == m_targets.end())
        return refuse(21, "job not found");
    const auto share = m_jobs->shareIn(params);
    if (!share)
        return refuse(20, "malformed share");

    const Proof proof = m_verifier.prove(share->puzzle, share->claim.nonce);
    if (proof.mix != share->claim.mix)
        return refuse(20, "wrong mix hash");
    if (!job->second.isMetBy(proof.digest))
        return refuse(23, "low difficulty share");
    if (!m_seen.insert(proof.digest).second)
        return refuse(22, "duplicate share");
    m_verdicts.add(Verdict::Accepted);
    return {};
}

} // namespace rookery

#pragma once

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace rookery::test {

/// Stands between the miner and a pool on loopback, and breaks the connection in the ways that networks and
/// pools do. It never drops a verdict, so the two sides' counts must agree.
class FaultyLink : public QTcpServer {
public:
    explicit FaultyLink(quint16 poolPort);

    void cut();
    void stall();
    void sendNoise();
    void sendEndlessLine();

private:
    void admit();
    /// Stops passing the miner's lines on, lets the last verdicts through, and then acts.
    void afterLastVerdicts(const std::function<void(QTcpSocket& miner, QTcpSocket& pool)>& action);

    quint16 m_poolPort;
    QPointer<QTcpSocket> m_miner;
};

} // namespace rookery::test

#include "app/window/SingleInstance.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QThread>

namespace rookery {

SingleInstance::SingleInstance(const QString& folder)
    : m_name("rookery-" +
             QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex().left(16)),
      m_lock(folder + "/lock")
{
    QDir().mkpath(folder);
    m_lock.setStaleLockTime(0); // Only a dead owner makes it stale, however many months it is held.
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
}

bool SingleInstance::claim()
{
    // The owner may be starting or quitting just now.
    for (const QDeadlineTimer deadline(3000); !deadline.hasExpired(); QThread::msleep(50)) {
        const bool isHeld = !m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError;
        QLocalSocket socket;
        socket.connectToServer(m_name);
        if (!m_lock.isLocked() && socket.waitForConnected(500))
            return false;
        // On a disk that takes no lock file, the socket alone decides.
        if (!isHeld) {
            QLocalServer::removeServer(m_name);
            m_server.listen(m_name);
            return true;
        }
    }
    return false;
}

void SingleInstance::onLaterLaunch(QObject* context, const std::function<void()>& handler)
{
    QObject::connect(&m_server, &QLocalServer::newConnection, context, [this, handler] {
        while (QLocalSocket* socket = m_server.nextPendingConnection())
            socket->deleteLater();
        handler();
    });
}

} // namespace rookery

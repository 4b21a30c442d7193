#pragma once

#include <QDBusConnection>
#include <QThread>

#include <atomic>

namespace rookery::test {

/// A desktop's StatusNotifierWatcher. It answers from a thread of its own, since Qt's questions to it block.
class FakeTray : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.kde.StatusNotifierWatcher")
    Q_PROPERTY(bool IsStatusNotifierHostRegistered MEMBER m_hasHost CONSTANT)

public:
    FakeTray()
    {
        m_bus.registerObject("/StatusNotifierWatcher", this, QDBusConnection::ExportAllContents);
        moveToThread(&m_thread);
        m_thread.start();
        m_bus.registerService(service);
    }

    ~FakeTray() override
    {
        m_bus.unregisterService(service);
        m_bus.unregisterObject("/StatusNotifierWatcher");
        const auto comeHome = [this, home = QThread::currentThread()] { moveToThread(home); };
        QMetaObject::invokeMethod(this, comeHome, Qt::BlockingQueuedConnection);
        m_thread.quit();
        m_thread.wait();
    }

    bool hasItem() const { return m_hasItem; }

    // NOLINTNEXTLINE(readability-identifier-naming): the interface's own name.
    Q_SLOT void RegisterStatusNotifierItem(const QString&) { m_hasItem = true; }

private:
    static constexpr const char* service = "org.kde.StatusNotifierWatcher";

    QThread m_thread;
    QDBusConnection m_bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "fake tray");
    bool m_hasHost = true;
    std::atomic<bool> m_hasItem = false;
};

} // namespace rookery::test

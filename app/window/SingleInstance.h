#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace rookery {

/// One window for each user: a later launch asks the first to show itself.
class SingleInstance {
public:
    /// Launches with the same folder are the same instance.
    explicit SingleInstance(const QString& folder);

    /// False if another is running, which has then been asked to come forward.
    bool claim();
    void onLaterLaunch(QObject* context, const std::function<void()>& handler);

private:
    QString m_name;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace rookery

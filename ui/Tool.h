#pragma once

#include "engine/Snapshot.h"

#include <QJsonObject>
#include <QPointer>
#include <QProcess>

namespace rookery::ui {

/// Runs a command of rookery-cli on the devices that are switched on. A driver that crashes takes only that
/// process with it.
class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(QString program) : m_program(std::move(program)) {}
    ~Tool() override;

    void start(const QStringList& arguments, const Snapshot& snapshot);
    /// No signal follows.
    void cancel();
    bool isRunning() const { return !m_process.isNull(); }

Q_SIGNALS:
    void progressed(const QString& step, int done, int total);
    /// The result is empty if there is a problem instead.
    void finished(const QJsonObject& result, const QString& problem);

private:
    void read();
    void finish(const QString& problem);

    QString m_program;
    QPointer<QProcess> m_process;
    QJsonObject m_result;
};

} // namespace rookery::ui

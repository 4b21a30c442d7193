#pragma once

#include "engine/worker/WorkerLink.h"

#include <QTimer>

namespace rookery::worker {

/// Lists the devices in a worker, where a driver that crashes or hangs does no harm.
class DeviceScan : public QObject {
    Q_OBJECT

public:
    explicit DeviceScan(QString workerProgram);

    void start();
    bool isRunning() const { return m_link != nullptr; }

Q_SIGNALS:
    /// `problem` is a sentence if the scan itself failed.
    void finished(const rookery::DeviceCatalog& catalog, const QString& problem);

private:
    void finish(const DeviceCatalog& catalog, const QString& problem);

    QString m_workerProgram;
    WorkerLink::Pointer m_link;
    QTimer m_deadline;
};

} // namespace rookery::worker

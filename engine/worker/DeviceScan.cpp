#include "engine/worker/DeviceScan.h"

namespace rookery::worker {

DeviceScan::DeviceScan(QString workerProgram) : m_workerProgram(std::move(workerProgram))
{
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(
        this, [this] { finish({}, tr("The OpenCL driver does not answer; restarting the PC may help.")); });
}

void DeviceScan::start()
{
    m_link = WorkerLink::start(m_workerProgram);
    connect(m_link.get(), &WorkerLink::reported, this, [this](const Report& report) {
        if (const auto* devices = std::get_if<Devices>(&report))
            finish(devices->catalog, {});
        else if (const auto* failure = std::get_if<Failure>(&report))
            finish({}, tr("The devices could not be listed. %1").arg(failure->text));
    });
    m_link->send(ListDevices{});
    m_deadline.start(std::chrono::seconds(60));
}

void DeviceScan::finish(const DeviceCatalog& catalog, const QString& problem)
{
    m_deadline.stop();
    m_link.reset();
    Q_EMIT finished(catalog, problem);
}

} // namespace rookery::worker

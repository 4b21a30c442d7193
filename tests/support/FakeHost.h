#pragma once

#include "engine/host/Host.h"

#include <mutex>

namespace rookery::test {

/// A PC whose clock and sensors the test sets.
class FakeHost : public Host {
public:
    HostReadings read(const HostQuery& query) override
    {
        const std::scoped_lock lock(m_mutex);
        m_query = query;
        return m_readings;
    }

    QDateTime now() const override
    {
        const std::scoped_lock lock(m_mutex);
        return QDateTime::currentDateTime().addSecs(m_offsetSeconds);
    }

    void change(const std::function<void(HostReadings&)>& edit)
    {
        const std::scoped_lock lock(m_mutex);
        edit(m_readings);
    }

    /// A CPU device has no PCI address, so its sensors are those of the empty one.
    void setSensors(const Sensors& sensors)
    {
        change([&sensors](HostReadings& readings) { readings.sensors[{}] = sensors; });
    }

    void setClock(const QDateTime& time)
    {
        const std::scoped_lock lock(m_mutex);
        m_offsetSeconds = QDateTime::currentDateTime().secsTo(time);
    }

    bool isKeptAwake() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_query.keepsAwake;
    }

private:
    mutable std::mutex m_mutex;
    HostReadings m_readings{.idleSeconds = 3600, .canKeepAwake = true};
    HostQuery m_query;
    qint64 m_offsetSeconds = 0;
};

} // namespace rookery::test

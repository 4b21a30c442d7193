#include "engine/host/Nvml.h"

namespace rookery {

template <typename... Arguments>
bool Nvml::call(const char* name, Arguments... arguments)
{
    const auto function = reinterpret_cast<int (*)(Arguments...)>(m_library.resolve(name));
    return function != nullptr && function(arguments...) == 0;
}

Sensors Nvml::read(const QString& pciAddress)
{
    m_isInitialised = m_isInitialised || call("nvmlInit_v2");
    void* card = nullptr;
    if (!m_isInitialised ||
        !call("nvmlDeviceGetHandleByPciBusId_v2", pciAddress.toLatin1().constData(), &card))
        return {};

    constexpr int dieSensor = 0;
    Sensors sensors;
    unsigned value = 0;
    if (call("nvmlDeviceGetTemperature", card, dieSensor, &value))
        sensors.celsius = value;
    if (call("nvmlDeviceGetFanSpeed", card, &value))
        sensors.fanPercent = value;
    if (call("nvmlDeviceGetPowerUsage", card, &value))
        sensors.watts = value / 1000.0;
    return sensors;
}

} // namespace rookery

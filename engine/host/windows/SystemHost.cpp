#include "engine/host/Nvml.h"

#include <windows.h>

#include <shellapi.h>
#include <tlhelp32.h>

namespace rookery {
namespace {

PowerSupply powerSupply()
{
    SYSTEM_POWER_STATUS status{};
    if (GetSystemPowerStatus(&status) == 0)
        return {};
    constexpr BYTE noBatteryOrUnknown = 128;
    return {.hasBattery = (status.BatteryFlag & noBatteryOrUnknown) == 0,
            .isOnBattery = status.ACLineStatus == 0};
}

QStringList runningPrograms()
{
    QStringList names;
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    if (snapshot == INVALID_HANDLE_VALUE)
        return names;
    PROCESSENTRY32W entry{.dwSize = sizeof(entry)};
    for (BOOL found = Process32FirstW(snapshot, &entry); found != 0; found = Process32NextW(snapshot, &entry))
        names << QString::fromWCharArray(entry.szExeFile);
    CloseHandle(snapshot);
    return names;
}

std::optional<double> idleSeconds()
{
    LASTINPUTINFO input{.cbSize = sizeof(input)};
    return GetLastInputInfo(&input) != 0 ? std::optional((GetTickCount() - input.dwTime) / 1000.0)
                                         : std::nullopt;
}

bool isFullScreenInUse()
{
    QUERY_USER_NOTIFICATION_STATE state{};
    return SUCCEEDED(SHQueryUserNotificationState(&state)) &&
           (state == QUNS_BUSY || state == QUNS_RUNNING_D3D_FULL_SCREEN || state == QUNS_PRESENTATION_MODE);
}

class SystemHost : public Host {
public:
    HostReadings read(const HostQuery& query) override
    {
        HostReadings readings{.power = powerSupply(),
                              .programs = query.wantsPrograms ? runningPrograms() : QStringList(),
                              .idleSeconds = idleSeconds(),
                              .isFullScreenInUse = isFullScreenInUse(),
                              .canKeepAwake = true};
        for (const QString& address : query.cards.keys(Vendor::Nvidia))
            readings.sensors[address] = m_nvml.read(address);
        // This holds for as long as the calling thread lives, and every read comes from the same one.
        SetThreadExecutionState(ES_CONTINUOUS | (query.keepsAwake ? ES_SYSTEM_REQUIRED : 0));
        return readings;
    }

private:
    Nvml m_nvml;
};

} // namespace

std::shared_ptr<Host> systemHost()
{
    return std::make_shared<SystemHost>();
}

} // namespace rookery

#include "engine/host/PowerSupply.h"

#include "engine/host/SystemFiles.h"

#include <QDir>

namespace rookery {

PowerSupply readPowerSupply(const QString& root)
{
    bool hasBattery = false;
    bool isDischarging = false;
    bool isPluggedIn = false;
    const QDir supplies(root + "/sys/class/power_supply");
    for (const QString& name : supplies.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto value = [&](const char* file) {
            return readSystemValue(supplies.filePath(name + '/' + file));
        };
        if (value("scope") == "Device")
            continue; // A mouse or a headset.
        if (value("type") == "Battery") {
            hasBattery = true;
            isDischarging = isDischarging || value("status") == "Discharging";
        } else {
            isPluggedIn = isPluggedIn || value("online").toInt() > 0;
        }
    }
    return {.hasBattery = hasBattery, .isOnBattery = isDischarging && !isPluggedIn};
}

} // namespace rookery

#include "engine/host/Hwmon.h"

#include "engine/host/SystemFiles.h"

#include <QDir>

namespace rookery {

Hwmon::Hwmon(QString root) : m_root(std::move(root))
{
    m_clock.start();
}

Sensors Hwmon::read(const QString& pciAddress)
{
    const QDir parent(m_root + "/sys/bus/pci/devices/" + pciAddress + "/hwmon");
    const QStringList monitors = parent.entryList({"hwmon*"}, QDir::Dirs);
    if (monitors.isEmpty())
        return {};
    const auto firstOf = [&](const QStringList& files, double unit) -> std::optional<double> {
        for (const QString& file : files) {
            bool isNumber = false;
            const double value =
                readSystemValue(parent.filePath(monitors.first() + '/' + file)).toDouble(&isNumber);
            if (isNumber)
                return value * unit;
        }
        return std::nullopt;
    };

    // Intel's xe driver numbers its temperatures from 2.
    Sensors sensors{.celsius = firstOf({"temp1_input", "temp2_input"}, 1e-3),
                    .fanPercent = firstOf({"pwm1"}, 100.0 / 255),
                    .watts = firstOf({"power1_average", "power1_input"}, 1e-6)};
    // Intel's drivers count energy instead of giving the power.
    if (const auto joules = firstOf({"energy1_input"}, 1e-6); joules && !sensors.watts) {
        const EnergyReading now{*joules, m_clock.elapsed()};
        const EnergyReading last = m_lastEnergy.value(pciAddress, now);
        if (now.atMs > last.atMs && now.joules >= last.joules)
            sensors.watts = 1000 * (now.joules - last.joules) / static_cast<double>(now.atMs - last.atMs);
        m_lastEnergy[pciAddress] = now;
    }
    return sensors;
}

} // namespace rookery

#pragma once

#include "engine/host/Host.h"

#include <QElapsedTimer>

namespace rookery {

/// The sensors that Linux's own graphics drivers publish.
class Hwmon {
public:
    explicit Hwmon(QString root = "/");

    Sensors read(const QString& pciAddress);

private:
    struct EnergyReading {
        double joules;
        qint64 atMs;
    };

    QString m_root;
    QElapsedTimer m_clock;
    QMap<QString, EnergyReading> m_lastEnergy;
};

} // namespace rookery

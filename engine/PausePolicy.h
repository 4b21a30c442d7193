#pragma once

#include "engine/Settings.h"
#include "engine/host/Host.h"

namespace rookery {

enum class PauseKind { Snoozed, Battery, Schedule, InUse, Program, Heat };

struct PauseReason {
    PauseKind kind;
    /// A clause, such as "the PC is on battery".
    QString text;
    /// Empty if it stops every device.
    QString deviceKey{};
};

struct DeviceHeat {
    QString key;
    QString label;
    std::optional<double> celsius;
    /// It is cooling from an earlier pause.
    bool wasHot = false;
};

struct PauseInputs {
    QDateTime now;
    /// Invalid unless the user asked for a pause.
    QDateTime snoozedUntil{};
    HostReadings host{};
    QList<DeviceHeat> devices{};
};

/// Why mining must wait, if it must.
QList<PauseReason> pauseReasons(const PauseRules& rules, const PauseInputs& inputs);

/// Holds while mining and while waiting to, but never on battery.
bool shouldKeepAwake(const PauseRules& rules, const PowerSupply& power);

} // namespace rookery

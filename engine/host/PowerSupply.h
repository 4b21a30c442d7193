#pragma once

#include "engine/host/Host.h"

namespace rookery {

/// As Linux lists the batteries and chargers under `root`.
PowerSupply readPowerSupply(const QString& root = "/");

} // namespace rookery

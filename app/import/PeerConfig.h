#pragma once

#include "engine/Imported.h"

#include <QJsonObject>

namespace rookery {

/// Whether this is the config of sgminer, ccminer or T-Rex, and not Rookery's own settings.
bool isPeerConfig(const QJsonObject& json);

/// Throws an InputError that names the fault.
Imported importPeerConfig(const QJsonObject& json);

} // namespace rookery

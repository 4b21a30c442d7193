#pragma once

#include "engine/Snapshot.h"

namespace rookery {

/// What a running engine is doing, from the states of its devices.
Activity activityOf(const QList<DeviceStatus>& devices);

/// The one sentence that says what is happening and why.
QString describeSituation(const Snapshot& snapshot);

/// A word or two for a list.
QString nameOf(DeviceState state);

} // namespace rookery

#pragma once

#include "engine/worker/Inbox.h"

#include <functional>

namespace rookery::worker {

/// A worker starts no batch while this many of its candidates await checking or a verdict.
constexpr qint64 mostUnsettledCandidates = 256;

/// Drives one device as the inbox says, until that closes or the device fails. It never throws.
/// `report` is called from more than one thread. `helperProgram` is what to start for help with compiling, if
/// anything.
void runWorkerLoop(Inbox& inbox, const std::function<void(const Report&)>& report,
                   const QString& helperProgram = {});

} // namespace rookery::worker

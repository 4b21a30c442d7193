#pragma once

#include "engine/worker/Messages.h"

#include <functional>

namespace rookery::worker {

/// The argument that makes rookery-cli a worker.
constexpr const char* workerArgument = "worker";

/// Runs the worker's loop on this process's standard input and output, and ends the process when that
/// input closes, whatever the driver is doing. `beforeSending` may change each report, from any thread.
[[noreturn]] void runWorkerProcess(const std::function<void(Report&)>& beforeSending = [](Report&) {});

} // namespace rookery::worker

#pragma once

#include "engine/opencl/KernelSet.h"

namespace rookery::worker {

/// A driver compiles one program at a time in each process, so a first start spreads its kernels over
/// workers that only compile. Each compiler that this gives runs `program` when it is first needed, and
/// gives nothing if that fails or if the PC's cores are taken by other helpers.
KernelSet::CompilerFactory compileHelpers(
    const QString& program, const QString& deviceKey, const std::function<void()>& onAlive = [] {});

} // namespace rookery::worker

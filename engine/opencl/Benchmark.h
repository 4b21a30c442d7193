#pragma once

#include "engine/opencl/Pipeline.h"
#include "engine/work/Algorithm.h"

namespace rookery {

/// What a benchmark runs by default. Where the order varies, that is sixteen orders which put each function
/// in each place once, so that their mean cost is that of a random block.
std::vector<Order> benchmarkOrders(const Algorithm& algorithm);

/// Hashes per second through the mining path, by the wall clock. Every candidate that the device reports
/// is hashed again on the CPU, and a wrong one throws. Progress is the part done, twice a second.
double measureHashRate(
    Pipeline& pipeline, const std::vector<Stage>& stages, double seconds,
    const std::function<void(double)>& onProgress = [](double) {});

} // namespace rookery

#pragma once

#include "engine/work/Target.h"

namespace rookery {

/// Sizes batches to a duration, from each chain's measured cost and from how long batches really take.
class BatchSizer {
public:
    /// Short enough for a new job to start at once and for the desktop to stay smooth.
    static constexpr double normalSeconds = 0.03;
    /// Bounds how far checking can fall behind, whatever the target.
    static constexpr double mostExpectedWinners = 128;

    explicit BatchSizer(uint32_t capacity) : m_capacity(capacity) {}

    void setDuration(double seconds) { m_duration = seconds; }
    /// How many times longer than predicted batches take.
    double slowdown() const { return m_slowdown; }

    uint32_t size(double secondsPerHash, const Target& target) const;
    /// Takes in a slowdown, as when a game shares the card, faster than it takes in a recovery. Returns
    /// as much of the time as is credible: the rest was a freeze or a sleep.
    double record(double predictedSeconds, double actualSeconds);

    /// Whether a batch has run long enough for the next to start beside it. Two that started together
    /// would end together, and leave the device idle until the host looks again.
    bool isHalfDone(double predictedSeconds, double secondsUsed) const;

private:
    uint32_t m_capacity;
    double m_duration = normalSeconds;
    double m_slowdown = 1;
};

} // namespace rookery

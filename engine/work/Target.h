#pragma once

#include "engine/work/Header.h"

namespace rookery {

/// The largest digest that wins.
class Target {
public:
    Target() = default;
    explicit Target(const Hash256& limit) : m_limit(limit) {}

    /// For any positive difficulty. One so low that every digest wins gives the largest target.
    static Target fromDifficulty(double difficulty, double multiplier);
    /// From a header's nBits.
    static Target fromCompact(uint32_t bits);

    bool isMetBy(const Hash256& digest) const;
    /// The part that kernels compare. A digest that ties here is left for the CPU to decide.
    uint64_t topBits() const { return loadLittle<uint64_t>(&m_limit[24]); }
    /// How many hashes one winner costs on average.
    double expectedHashes() const;
    /// The difficulty that has this target; for a digest, the highest that it meets.
    double difficulty(double multiplier) const;
    const Hash256& bytes() const { return m_limit; }

    bool operator==(const Target&) const = default;

private:
    double value() const;

    Hash256 m_limit{};
};

} // namespace rookery

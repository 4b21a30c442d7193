#pragma once

#include "engine/opencl/Device.h"
#include "engine/opencl/KernelChoice.h"
#include "engine/pow/dataset/DatasetRules.h"

namespace rookery {

/// How a dataset lies in a device's memory. It is counted in entries of four items, and no entry spans two
/// buffers.
struct DatasetLayout {
    static constexpr uint32_t entryBytes = 256;
    static constexpr uint32_t mostParts = 8;
    /// These three are explained in kernels/dataset/mirror.cl.
    static constexpr uint32_t blockBytes = 4096;
    static constexpr uint32_t regionBytes = 2 << 20;
    static constexpr uint32_t mostRegions = 16384;

    uint32_t parts = 1;
    /// Only in one part, and only for ProgPoW: Ethash takes all that the memory gives without it.
    bool isMirrored = false;

    /// Mirrored where that is faster and fits, or else in the fewest buffers that the driver allows. Throws
    /// an Error if those are too many.
    static DatasetLayout fastestFor(const Device& device, const DatasetRules& rules, const Epoch& epoch,
                                    const KernelChoice& choice);

    static uint32_t entriesOf(const Epoch& epoch);
    uint32_t entriesPerPart(const Epoch& epoch) const;
    uint64_t partBytes(const Epoch& epoch) const;
    /// Of each copy of the entry that has this place in its part.
    std::vector<uint64_t> offsetsOf(uint32_t place) const;

    bool operator==(const DatasetLayout&) const = default;
};

} // namespace rookery

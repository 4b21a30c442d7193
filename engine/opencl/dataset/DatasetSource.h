#pragma once

#include "engine/opencl/ProgramSource.h"
#include "engine/opencl/Variant.h"
#include "engine/opencl/dataset/DatasetLayout.h"

/// The programs of kernels/dataset.
namespace rookery {

/// One way to run a kernel.
struct KernelShape {
    Variant variant;
    uint32_t groupSize = 64;
    /// These two are ProgPoW's.
    uint32_t tableCopies = 1;
    uint32_t groupsPerUnit = 0;
    /// For NVIDIA's compiler, or zero.
    uint32_t registerLimit = 0;
};

/// The shape of a search kernel that every device can run.
KernelShape usualShape(const DatasetRules& rules, const Variant& variant = {});

/// The fastest first, and the portable twin last.
std::vector<KernelShape> generatorShapes(const Device& device, bool isPortable);
std::vector<KernelShape> searchShapes(const Device& device, const DatasetRules& rules,
                                      const KernelChoice& choice);

/// What a search program depends on, besides its algorithm and its shape.
struct ProgramKey {
    uint32_t period = 0;
    DatasetLayout layout{};

    bool operator==(const ProgramKey&) const = default;
};

ProgramSource generatorSource(const KernelShape& shape);
ProgramSource searchSource(const DatasetRules& rules, const ProgramKey& key, const KernelShape& shape);

} // namespace rookery

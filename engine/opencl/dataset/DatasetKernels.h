#pragma once

#include "engine/opencl/ProgramCache.h"
#include "engine/opencl/dataset/SearchKernel.h"

namespace rookery {

/// Builds the dataset family's programs. Each must give the CPU's answers on a miniature dataset, or it gives
/// way to the next shape; if the portable twin fails too, that is an Error. Any thread may call it.
class DatasetKernels {
public:
    struct Options {
        KernelChoice choice{};
        /// For the generator alone: a search program lasts minutes, and those would pile up.
        ProgramCache cache{};
        /// Sees each program's source before it is built.
        std::function<void(ProgramSource&)> edit = [](ProgramSource&) {};
        std::function<void(const QString&)> onFallback = [](const QString&) {};
    };

    /// Small enough to build in an instant, and large enough for ProgPoW's table to lie in one of eight
    /// buffers.
    static constexpr Epoch miniature{.cacheItems = 251, .pages = 1031};

    /// Builds the generator.
    DatasetKernels(const Device& device, Options options);

    const Generator& generator() const { return m_generator; }
    SearchKernel makeSearch(const DatasetRules& rules, const ProgramKey& key) const;

    /// Throws an Error unless the kernel gives the CPU's hashes for so many nonces of this puzzle.
    void checkAgainstCpu(const SearchKernel& kernel, const DatasetRules& rules, const DeviceDataset& dataset,
                         uint32_t height, uint32_t count) const;

private:
    std::unique_ptr<DeviceDataset> buildMiniature(uint32_t parents, DatasetLayout layout) const;
    void tryEach(const std::vector<KernelShape>& shapes,
                 const std::function<void(const KernelShape&)>& attempt) const;
    ProgramSource edited(ProgramSource source) const;

    const Device& m_device;
    Options m_options;
    Generator m_generator;
};

} // namespace rookery

#pragma once

#include "engine/opencl/Lane.h"
#include "engine/opencl/dataset/DatasetLayout.h"
#include "engine/pow/dataset/LightCache.h"

#include <memory>

namespace rookery {

/// The built program that makes a dataset's items, and its map.
struct Generator {
    cl::Program program;
    uint32_t groupSize = 0;
};

/// An epoch's dataset on a device.
class DeviceDataset {
public:
    /// Allocates it, and leaves it to be built.
    DeviceDataset(const Device& device, const Generator& generator, const Epoch& epoch,
                  std::shared_ptr<const dataset::LightDataset> light, DatasetLayout layout);

    const Epoch& epoch() const { return m_epoch; }
    const dataset::LightDataset& light() const { return *m_light; }
    const std::vector<cl::Buffer>& parts() const { return m_parts; }
    uint32_t entriesPerPart() const { return m_entriesPerPart; }
    /// The CacheMap of kernels/dataset/mirror.cl. Only a mirrored dataset has one.
    const cl::Buffer& cacheMap() const { return m_cacheMap; }

    /// Built, and checked against the CPU.
    bool isReady() const { return m_built == m_entries; }
    int percentBuilt() const { return static_cast<int>(uint64_t{100} * m_built / m_entries); }
    /// One launch, short enough for a display's watchdog and for Stop. Returns the seconds that it took. The
    /// last step throws an Error if the result is not the CPU's.
    double buildStep();
    /// Makes these entries, which must lie in one buffer. Returns the seconds that it took.
    double generate(uint32_t first, uint32_t count);

private:
    void mapCache(const Device& device, const cl::Program& program);
    void check() const;

    QString m_deviceName;
    Epoch m_epoch;
    std::shared_ptr<const dataset::LightDataset> m_light;
    DatasetLayout m_layout;
    uint32_t m_entries;
    uint32_t m_entriesPerPart;
    std::vector<cl::Buffer> m_parts;
    cl::Buffer m_cacheMap;

    cl::Buffer m_cache;
    cl::Kernel m_generator;
    uint32_t m_groupSize;
    uint32_t m_built = 0;
    double m_entriesPerLaunch = 256;
    /// Last, so that a running launch ends before its buffers go.
    Lane m_lane;
    double m_secondsPerEntry = 0;
};

/// A count of rows, as kernels/dataset/rows.cl wants it: negated, and then its reciprocal.
inline std::array<cl_uint, 2> divisorFor(uint32_t count)
{
    return {0 - count, static_cast<cl_uint>((uint64_t{1} << 32) / count)};
}

} // namespace rookery

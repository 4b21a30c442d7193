#include "engine/opencl/dataset/SearchKernel.h"

namespace rookery {
namespace {

// The layout of the state, in bytes.
constexpr size_t firstHashesOffset = 64;
constexpr size_t parkingOffset = 128;
constexpr size_t parkedBytes = 64;
constexpr size_t mostItemsPerUnit = 1024;

} // namespace

DatasetLane::DatasetLane(const Device& device, uint32_t capacity)
    : Lane(device, capacity),
      m_state(device.context(), CL_MEM_READ_WRITE,
              parkingOffset + parkedBytes * std::min(mostItemsPerUnit * device.info().computeUnits,
                                                     capacity + mostItemsPerUnit))
{
}

Proof DatasetLane::firstProof(uint64_t nonce) const
{
    std::array<Hash256, 2> hashes{};
    queue().enqueueReadBuffer(m_state, CL_TRUE, firstHashesOffset, sizeof(hashes), hashes.data());
    return {nonce, reversed(hashes[1]), hashes[0]};
}

SearchKernel::SearchKernel(const Device& device, const DatasetRules& rules, const cl::Program& program,
                           const KernelShape& shape)
    : m_kernel(program, "search"), m_shape(shape), m_pagesPerRow(rules.progPow ? 2 : 1),
      m_residentGroups(std::min<size_t>(shape.groupsPerUnit, mostItemsPerUnit / shape.groupSize) *
                       device.info().computeUnits)
{
}

void SearchKernel::start(DatasetLane& lane, const DeviceDataset& dataset, const Hash256& headerHash,
                         NonceRange nonces, uint64_t threshold) const
{
    static constexpr cl_uint zero = 0;
    const uint32_t rows = dataset.epoch().pages / m_pagesPerRow;
    cl::Kernel kernel = m_kernel;
    cl_uint next =
        setArguments(kernel, headerHash, cl_ulong{nonces.first}, static_cast<cl_uint>(nonces.count),
                     cl_ulong{threshold}, lane.winnerList(), lane.state(), zero, divisorFor(rows),
                     cl_uint{2 * dataset.entriesPerPart() / m_pagesPerRow}, dataset.cacheMap());
    for (size_t part = 0; part < DatasetLayout::mostParts; ++part)
        kernel.setArg(next++, dataset.parts()[part % dataset.parts().size()]);

    const size_t groups = dividedUp(nonces.count, m_shape.groupSize);
    if (m_residentGroups > 0)
        lane.queue().enqueueWriteBuffer(lane.state(), CL_FALSE, 0, sizeof(zero), &zero);
    lane.startKernel(nonces.first, kernel, m_residentGroups > 0 ? std::min(groups, m_residentGroups) : groups,
                     m_shape.groupSize);
}

std::vector<uint64_t> SearchKernel::run(DatasetLane& lane, const DeviceDataset& dataset,
                                        const Hash256& headerHash, NonceRange nonces,
                                        uint64_t threshold) const
{
    start(lane, dataset, headerHash, nonces, threshold);
    lane.sleepUntilFinished();
    return lane.winners();
}

} // namespace rookery

#include "engine/opencl/dataset/DatasetLayout.h"

#include "engine/base/Error.h"
#include "engine/base/Text.h"

namespace rookery {

DatasetLayout DatasetLayout::fastestFor(const Device& device, const DatasetRules& rules, const Epoch& epoch,
                                        const KernelChoice& choice)
{
    const cl_ulong largest = device.handle().getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
    constexpr DatasetLayout mirrored{.isMirrored = true};
    if (rules.progPow && choice.usesHopper(device.nvidiaCapability()) &&
        mirrored.partBytes(epoch) <= std::min<uint64_t>(largest, uint64_t{mostRegions} * regionBytes))
        return mirrored;

    const uint32_t parts = dividedUp(entriesOf(epoch), largest / entryBytes);
    if (parts > mostParts) {
        throw Error(
            Text::tr(
                "The driver allows buffers of only %1, and the dataset of %2 does not fit into %3 of them.")
                .arg(formatBytes(static_cast<qint64>(largest)), formatBytes(epoch.datasetBytes()))
                .arg(mostParts));
    }
    return {parts};
}

uint32_t DatasetLayout::entriesOf(const Epoch& epoch)
{
    return dividedUp(epoch.pages, 2);
}

uint32_t DatasetLayout::entriesPerPart(const Epoch& epoch) const
{
    return dividedUp(entriesOf(epoch), parts);
}

uint64_t DatasetLayout::partBytes(const Epoch& epoch) const
{
    const uint64_t bytes = uint64_t{entryBytes} * entriesPerPart(epoch);
    return isMirrored ? uint64_t{2} * blockBytes * dividedUp(bytes, blockBytes) : bytes;
}

std::vector<uint64_t> DatasetLayout::offsetsOf(uint32_t place) const
{
    const uint64_t offset = uint64_t{entryBytes} * place;
    if (!isMirrored)
        return {offset};
    const uint64_t first = offset + offset / blockBytes * blockBytes;
    return {first, first + blockBytes};
}

} // namespace rookery

#include "engine/opencl/dataset/DeviceDataset.h"

#include "engine/base/Error.h"
#include "engine/base/Text.h"

#include <QRandomGenerator>

namespace rookery {
namespace {

constexpr double launchSeconds = 0.02;

} // namespace

DeviceDataset::DeviceDataset(const Device& device, const Generator& generator, const Epoch& epoch,
                             std::shared_ptr<const dataset::LightDataset> light, DatasetLayout layout)
    : m_deviceName(device.info().name), m_epoch(epoch), m_light(std::move(light)), m_layout(layout),
      m_entries(DatasetLayout::entriesOf(epoch)), m_entriesPerPart(layout.entriesPerPart(epoch)),
      m_cache(device.context(), CL_MEM_READ_ONLY, static_cast<size_t>(epoch.cacheBytes())),
      m_generator(generator.program, "generate"), m_groupSize(generator.groupSize), m_lane(device, 1)
{
    while (m_parts.size() < layout.parts)
        m_parts.emplace_back(device.context(), CL_MEM_READ_WRITE, layout.partBytes(epoch));
    m_lane.queue().enqueueWriteBuffer(m_cache, CL_TRUE, 0, static_cast<size_t>(epoch.cacheBytes()),
                                      m_light->cache().data());
    if (layout.isMirrored)
        mapCache(device, generator.program);
}

void DeviceDataset::mapCache(const Device& device, const cl::Program& program)
{
    // The fields before the regions take less than a kilobyte.
    std::vector<uint8_t> zeros(1024 + DatasetLayout::mostRegions);
    m_cacheMap = {device.context(), CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, zeros.size(), zeros.data()};
    cl::Kernel survey(program, "survey");
    setArguments(survey, m_parts.front(), cl_ulong{m_layout.partBytes(m_epoch)}, m_cacheMap);
    m_lane.startKernel(0, survey, size_t{4} * device.info().computeUnits, 1);
    m_lane.sleepUntilFinished();
}

double DeviceDataset::buildStep()
{
    const uint32_t leftInPart = m_entriesPerPart - m_built % m_entriesPerPart;
    const uint32_t count =
        std::min({static_cast<uint32_t>(m_entriesPerLaunch), leftInPart, m_entries - m_built});
    const double seconds = generate(m_built, count);
    if (count < leftInPart)
        m_entriesPerLaunch = std::clamp(count * std::min(launchSeconds / seconds, 4.0), 256.0, 0x1p22);
    if (m_built + count == m_entries) {
        check();
        m_cache = {};
    }
    m_built += count;
    // More than that was a freeze or a sleep.
    return std::min(seconds, 10 * launchSeconds);
}

double DeviceDataset::generate(uint32_t first, uint32_t count)
{
    setArguments(m_generator, m_parts.at(first / m_entriesPerPart), cl_uint{m_layout.isMirrored},
                 cl_uint{4 * (first % m_entriesPerPart)}, cl_uint{4 * first}, cl_uint{4 * count},
                 cl_uint{m_light->parents()}, m_cache, divisorFor(m_epoch.cacheItems));
    m_lane.startKernel(0, m_generator, dividedUp(4 * count, m_groupSize), m_groupSize);
    m_lane.sleepUntilFinished(std::min(count * m_secondsPerEntry, launchSeconds));
    m_secondsPerEntry = m_lane.runTime().seconds() / count;
    return m_lane.runTime().seconds();
}

void DeviceDataset::check() const
{
    // Both ends of each buffer, where a wrong size or offset shows, and some entries at random.
    std::vector<uint32_t> numbers;
    for (uint32_t first = 0; first < m_entries; first += m_entriesPerPart)
        numbers.insert(numbers.end(), {first, std::min(first + m_entriesPerPart, m_entries) - 1});
    for (int i = 0; i < 64; ++i)
        numbers.push_back(QRandomGenerator::global()->bounded(m_entries));

    for (const uint32_t number : numbers) {
        std::array<dataset::Item, 4> expected{};
        m_light->read(4 * number, expected);
        for (const uint64_t offset : m_layout.offsetsOf(number % m_entriesPerPart)) {
            decltype(expected) found{};
            m_lane.queue().enqueueReadBuffer(m_parts[number / m_entriesPerPart], CL_TRUE, offset,
                                             sizeof(found), found.data());
            if (found != expected)
                throw Error(Text::tr("The dataset that %1 built differs from the CPU's; the card may be "
                                     "overclocked or faulty.")
                                .arg(m_deviceName));
        }
    }
}

} // namespace rookery

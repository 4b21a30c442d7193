#include "engine/opencl/dataset/DatasetKernels.h"

#include "engine/base/Error.h"
#include "engine/base/Text.h"
#include "engine/opencl/Program.h"
#include "engine/pow/dataset/Seeds.h"

namespace rookery {

DatasetKernels::DatasetKernels(const Device& device, Options options)
    : m_device(device), m_options(std::move(options))
{
    m_options.cache.prune();
    tryEach(generatorShapes(device, m_options.choice.isPortable), [this](const KernelShape& shape) {
        buildChecked(m_device, m_options.cache, edited(generatorSource(shape)), std::nullopt,
                     [&](const cl::Program& program) {
                         m_generator = {program, shape.groupSize};
                         buildMiniature(256, {3});
                     });
    });
}

SearchKernel DatasetKernels::makeSearch(const DatasetRules& rules, const ProgramKey& key) const
{
    // More nonces than a wave has, and no multiple of a team.
    constexpr uint32_t count = 35;
    const auto dataset = buildMiniature(16, key.layout);
    std::vector<SearchKernel> attempts;
    tryEach(searchShapes(m_device, rules, m_options.choice), [&](const KernelShape& shape) {
        attempts.emplace_back(m_device, rules,
                              buildProgram(m_device, edited(searchSource(rules, key, shape))), shape);
        checkAgainstCpu(attempts.back(), rules, *dataset, rules.startOfPeriod(key.period), count);
    });
    trimDriversCache(m_device);
    return attempts.back();
}

void DatasetKernels::checkAgainstCpu(const SearchKernel& kernel, const DatasetRules& rules,
                                     const DeviceDataset& dataset, uint32_t height, uint32_t count) const
{
    // The nonces carry into their upper half.
    const DatasetPuzzle puzzle{dataset::seedAt(7), height, dataset.epoch()};
    const NonceRange nonces{0x9c00'0001'0000'0000 - count / 2, count};
    std::vector<Proof> proofs;
    for (uint64_t nonce = nonces.first; nonces.contains(nonce); ++nonce)
        proofs.push_back(rules.prove(puzzle, nonce, dataset.light().reader()));

    // A threshold at a known hash, and one just below it, tell whether all its top bits are right.
    DatasetLane lane(m_device, count);
    for (const Proof& edge : {proofs[count / 2], proofs.back()}) {
        for (const uint64_t threshold : {Target(edge.digest).topBits(), Target(edge.digest).topBits() - 1}) {
            std::vector<uint64_t> expected;
            for (const Proof& proof : proofs) {
                if (Target(proof.digest).topBits() <= threshold)
                    expected.push_back(proof.nonce);
            }
            if (kernel.run(lane, dataset, puzzle.headerHash, nonces, threshold) != expected ||
                lane.firstProof(nonces.first) != proofs.front()) {
                throw Error(Text::tr("The %1 search kernel gives wrong hashes on %2.")
                                .arg(kernel.shape().variant.name(), m_device.info().name));
            }
        }
    }
}

std::unique_ptr<DeviceDataset> DatasetKernels::buildMiniature(uint32_t parents, DatasetLayout layout) const
{
    const auto light =
        std::make_shared<const dataset::LightDataset>(dataset::buildLightCache(miniature, {}), parents);
    auto dataset = std::make_unique<DeviceDataset>(m_device, m_generator, miniature, light, layout);
    while (!dataset->isReady())
        dataset->buildStep();
    return dataset;
}

void DatasetKernels::tryEach(const std::vector<KernelShape>& shapes,
                             const std::function<void(const KernelShape&)>& attempt) const
{
    for (const KernelShape& shape : shapes) {
        try {
            attempt(shape);
            return;
        } catch (const std::exception& failure) {
            if (&shape == &shapes.back())
                throw;
            m_options.onFallback(
                Text::tr("Falling back from a fast kernel. %1").arg(describeFailure(failure)));
        }
    }
}

ProgramSource DatasetKernels::edited(ProgramSource source) const
{
    m_options.edit(source);
    return source;
}

} // namespace rookery

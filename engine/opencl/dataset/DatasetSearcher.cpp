#include "engine/opencl/dataset/DatasetSearcher.h"

#include "engine/base/Error.h"
#include "engine/base/Text.h"
#include "engine/opencl/Pipeline.h"

namespace rookery {
namespace {

/// How long one step waits for another thread.
constexpr std::chrono::milliseconds stepWait{20};

constexpr uint64_t hashesAgainstTwin = 20'000'000;
constexpr uint32_t hashesAgainstCpu = 500;

const DatasetPuzzle& puzzleOf(const Work& work)
{
    return std::get<DatasetPuzzle>(work.puzzle);
}

} // namespace

bool DatasetSearcher::serves(const Algorithm& algorithm) const
{
    return std::holds_alternative<DatasetRules>(algorithm.rules);
}

void DatasetSearcher::build(const Algorithm& algorithm)
{
    if (!m_kernels) {
        report({Text::tr("building kernels")});
        m_kernels = std::make_unique<DatasetKernels>(
            m_device,
            DatasetKernels::Options{.choice = m_options.kernels, .onFallback = m_options.onFallback});
        for (auto& lane : m_lanes)
            lane = std::make_unique<DatasetLane>(m_device, batchCapacity());
    }
    if (std::exchange(m_algorithm, &algorithm) == &algorithm)
        return;
    m_rules = &datasetRulesOf(algorithm.name);
    m_kernel.reset();
    m_dataset.reset();
    m_programs = std::make_unique<SearchPrograms>(*m_kernels, *m_rules);
    m_lightCaches = std::make_unique<DatasetVerifier>(*m_rules);
}

ProgramKey DatasetSearcher::keyFor(uint32_t height, const Epoch& epoch) const
{
    const DatasetLayout layout = DatasetLayout::fastestFor(m_device, *m_rules, epoch, m_options.kernels);
    return {m_rules->periodAt(height), m_splitsDataset ? DatasetLayout{std::max(layout.parts, 3U)} : layout};
}

bool DatasetSearcher::isPreparedFor(const Work& work) const
{
    const DatasetPuzzle& puzzle = puzzleOf(work);
    return m_kernel && work.algorithm == m_algorithm->name && m_dataset->epoch() == puzzle.epoch &&
           m_kernelKey.period == m_rules->periodAt(puzzle.height);
}

double DatasetSearcher::prepareStep(const Work& work)
{
    const DatasetPuzzle& puzzle = puzzleOf(work);
    const Algorithm& algorithm = algorithmNamed(work.algorithm);
    if (const QString obstacle = algorithm.memoryObstacle(puzzle, m_device.info().memoryBytes);
        !obstacle.isEmpty())
        throw Error(
            Text::tr("%1 cannot mine %2: %3.").arg(m_device.info().name, algorithm.title(), obstacle));
    build(algorithm);
    m_programs->request(keyFor(puzzle.height, puzzle.epoch));
    if (!m_dataset || m_dataset->epoch() != puzzle.epoch) {
        allocateDataset(puzzle);
    } else if (!m_dataset->isReady()) {
        report({Text::tr("building the dataset"), m_dataset->percentBuilt(), 100});
        return m_dataset->buildStep();
    } else {
        adoptProgram(puzzle);
    }
    return 0;
}

void DatasetSearcher::report(const Progress& progress)
{
    if (std::exchange(m_reported, progress) != progress)
        m_options.onProgress(progress);
}

void DatasetSearcher::allocateDataset(const DatasetPuzzle& puzzle)
{
    const DatasetVerifier::Light light = m_lightCaches->lightDatasetOf(puzzle.epoch);
    if (light.wait_for(stepWait) != std::future_status::ready) {
        report({Text::tr("making the dataset's light cache")});
        return;
    }
    m_kernel.reset();
    m_dataset.reset();
    m_secondsPerHash = 0;
    m_dataset = std::make_unique<DeviceDataset>(m_device, m_kernels->generator(), puzzle.epoch, light.get(),
                                                keyFor(puzzle.height, puzzle.epoch).layout);
}

void DatasetSearcher::adoptProgram(const DatasetPuzzle& puzzle)
{
    const ProgramKey key = keyFor(puzzle.height, puzzle.epoch);
    const auto kernel = m_programs->await(key, stepWait);
    if (!kernel) {
        report({Text::tr("building the search kernel")});
        return;
    }
    m_kernel = std::make_unique<SearchKernel>(*kernel);
    m_kernelKey = key;
    if (m_secondsPerHash == 0) {
        // Only a real dataset shows a fault past 4 GiB.
        m_kernels->checkAgainstCpu(*m_kernel, *m_rules, *m_dataset, puzzle.height, 3);
        measure();
    }
    m_reported = {};
    // If the next period starts an epoch that needs another layout, its program is built beside that
    // dataset.
    if (m_rules->progPow && m_options.worksAhead)
        m_programs->request({key.period + 1, key.layout});
}

void DatasetSearcher::measure()
{
    // Growing from a small launch keeps even the slowest device far from a watchdog.
    constexpr double longEnough = 0.004;
    DatasetLane& lane = *m_lanes.front();
    for (uint32_t count = 256;; count *= 4) {
        m_kernel->run(lane, *m_dataset, {}, {0, count}, 0);
        m_secondsPerHash = lane.runTime().seconds() / count;
        if (lane.runTime().seconds() >= longEnough || 4 * count > lane.capacity())
            return;
    }
}

Lane& DatasetSearcher::launch(size_t lane, const Work& work, uint32_t count, uint64_t threshold)
{
    m_kernel->start(*m_lanes.at(lane), *m_dataset, puzzleOf(work).headerHash, {work.nonces.first, count},
                    threshold);
    return *m_lanes[lane];
}

Proof DatasetSearcher::prove(const Work& work)
{
    m_kernel->run(*m_lanes.front(), *m_dataset, puzzleOf(work).headerHash, {work.nonces.first, 1}, 0);
    return m_lanes.front()->firstProof(work.nonces.first);
}

QString DatasetSearcher::selfTest(const QList<const Algorithm*>& chosen, bool isThorough)
{
    QStringList names;
    for (const Algorithm* algorithm : chosen) {
        const DatasetRules& rules = datasetRulesOf(algorithm->name);
        DatasetPuzzle puzzle = rules.puzzleAt(rules.presentHeight);
        if (!isThorough)
            puzzle.epoch = DatasetKernels::miniature;
        else if (!algorithm->memoryObstacle(puzzle, m_device.info().memoryBytes).isEmpty())
            puzzle = rules.puzzleAt(0);
        const Work work{algorithm->name,
                        puzzle,
                        Target::oneIn(4),
                        {UINT64_MAX - 1000, isThorough ? hashesAgainstCpu : 40}};
        testLayout(work, true, isThorough);
        if (DatasetLayout::fastestFor(m_device, rules, puzzle.epoch, m_options.kernels).isMirrored)
            testLayout(work, false, isThorough);
        names << (isThorough
                      ? QString("%1 (%2)").arg(algorithm->name, formatBytes(puzzle.epoch.datasetBytes()))
                      : algorithm->name);
    }
    if (!isThorough)
        return Text::tr("On a miniature dataset, the kernels agree with the CPU for %1.")
            .arg(names.join(", "));
    return Text::tr("The dataset kernels agree with their portable twins on %1 hashes, and with the CPU on "
                    "%2, for %3.")
        .arg(hashesAgainstTwin)
        .arg(hashesAgainstCpu)
        .arg(names.join(", "));
}

void DatasetSearcher::testLayout(const Work& work, bool isSplit, bool isThorough)
{
    m_splitsDataset = isSplit;
    m_kernel.reset();
    m_dataset.reset();
    prepare(work);
    checkSearch(m_device, *this, *m_lightCaches, work);
    if (isThorough)
        compareWithTwin(work);
}

QMap<QString, QString> DatasetSearcher::variants() const
{
    if (!m_kernel)
        return {};
    return {{m_algorithm->name, m_kernel->shape().variant.name()}};
}

void DatasetSearcher::compareWithTwin(const Work& work)
{
    const SearchKernel twin =
        DatasetKernels(m_device, {.choice = {.isPortable = true}}).makeSearch(*m_rules, m_kernelKey);
    // Half of all hashes win, so a wrong one shows as often as not.
    constexpr uint64_t threshold = UINT64_MAX / 2;
    const auto count =
        static_cast<uint64_t>(std::clamp<double>(0.1 / m_secondsPerHash, 1, m_lanes.front()->capacity()));
    const Hash256& headerHash = puzzleOf(work).headerHash;
    for (uint64_t first = 0; first < hashesAgainstTwin; first += count) {
        report({Text::tr("comparing with the portable twin"),
                static_cast<int>(100 * first / hashesAgainstTwin), 100});
        if (m_kernel->run(*m_lanes.front(), *m_dataset, headerHash, {first, count}, threshold) !=
            twin.run(*m_lanes.back(), *m_dataset, headerHash, {first, count}, threshold))
            throw Error(Text::tr("The %1 kernel differs from its portable twin on %2.")
                            .arg(work.algorithm, m_device.info().name));
    }
}

} // namespace rookery

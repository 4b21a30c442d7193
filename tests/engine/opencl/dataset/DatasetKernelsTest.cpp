#include "engine/opencl/Pipeline.h"
#include "engine/opencl/dataset/DatasetSearcher.h"
#include "tests/support/DatasetVectors.h"

#include <QDir>

#include <set>

namespace rookery::test {

class DatasetKernelVectors : public testing::TestWithParam<std::string> {
protected:
    /// A CPU would take hours over whole datasets. These have their real sizes, but only the entries that
    /// the CPU's hash reads are made, so a kernel that reads another gets a wrong hash.
    void check(const std::function<bool(const Epoch&)>& isChosen)
    {
        const DatasetKernels kernels(device, {});
        DatasetVerifier verifier(rules);
        DatasetLane lane(device, 1);
        int checked = 0;
        for (const DatasetVector& vector : datasetVectorsOf(algorithm)) {
            const DatasetPuzzle& puzzle = vector.puzzle;
            if (!isChosen(puzzle.epoch))
                continue;
            SCOPED_TRACE(puzzle.height);
            const auto light = verifier.lightDatasetOf(puzzle.epoch).get();
            std::set<uint32_t> entries;
            const auto recordingReader = [&](uint32_t first, std::span<dataset::Item> items) {
                for (uint32_t item = first; item < first + items.size(); ++item)
                    entries.insert(item / 4);
                light->read(first, items);
            };
            EXPECT_EQ(rules.prove(puzzle, vector.proof.nonce, recordingReader), vector.proof);
            ++checked;
            if (!rules.memoryObstacle(puzzle, device.info().memoryBytes).isEmpty())
                continue;

            const ProgramKey key{rules.periodAt(puzzle.height),
                                 DatasetLayout::fastestFor(device, rules, puzzle.epoch, {})};
            DeviceDataset dataset(device, kernels.generator(), puzzle.epoch, light, key.layout);
            for (const uint32_t entry : entries)
                dataset.generate(entry, 1);
            kernels.makeSearch(rules, key).run(lane, dataset, puzzle.headerHash, {vector.proof.nonce, 1}, 0);
            EXPECT_EQ(lane.firstProof(vector.proof.nonce), vector.proof);
        }
        EXPECT_GE(checked, 2);
    }

    const QString algorithm = QString::fromStdString(GetParam());
    const DatasetRules& rules = datasetRulesOf(algorithm);
    const Device device{listDevices().usable.value(0).key};
};
INSTANTIATE_TEST_SUITE_P(Each, DatasetKernelVectors, everyDatasetAlgorithm(), nameOfAlgorithm);

TEST_P(DatasetKernelVectors, HoldInTheFirstEpoch)
{
    check([](const Epoch& epoch) { return epoch.seedIndex == 0; });
}

TEST_P(DatasetKernelVectors, HoldInLaterEpochs)
{
    check([](const Epoch& epoch) { return epoch.seedIndex > 0; });
}

class DatasetSearch : public testing::Test {
protected:
    /// Options whose programs have one text replaced, in the fast variant alone or in the twin too.
    DatasetKernels::Options spoiled(const QByteArray& before, const QByteArray& after, bool twinToo)
    {
        return {.cache = ProgramCache(QString()),
                .edit =
                    [=](ProgramSource& source) {
                        if (twinToo || source.text.contains("#define KEEP_LOOPS 0"))
                            source.text.replace(before, after);
                    },
                .onFallback = [this](const QString& text) { notices << text; }};
    }

    static Work miniatureWork(const QString& algorithm, uint32_t height, uint32_t seedIndex = 0)
    {
        DatasetPuzzle puzzle{.height = height, .epoch = DatasetKernels::miniature};
        puzzle.epoch.seedIndex = seedIndex;
        return {algorithm, puzzle, Target::oneIn(3), {0xffff'fff0, 40}};
    }

    const Device device{listDevices().usable.value(0).key};
    QStringList notices;
};

TEST_F(DatasetSearch, FindsTheCpusSharesAcrossPeriodsEpochsAndAlgorithms)
{
    DatasetSearcher searcher(device, {.worksAhead = true});
    // Forwards, a step back, the same in epochs, and then another algorithm on an epoch of the same size.
    for (const Work& work :
         {miniatureWork("kawpow", 2), miniatureWork("kawpow", 3), miniatureWork("kawpow", 1),
          miniatureWork("kawpow", 2, 1), miniatureWork("kawpow", 2), miniatureWork("ethash", 2)}) {
        EXPECT_FALSE(searcher.isPreparedFor(work));
        searcher.prepare(work);
        EXPECT_NO_THROW(checkSearch(device, searcher, *algorithmNamed(work.algorithm).makeVerifier(), work));
    }
}

TEST_F(DatasetSearch, ReportsItsProgressAndMayBeAbandonedThere)
{
    std::vector<int> percents;
    DatasetSearcher searcher(device, {.onProgress = [&percents](const Progress& progress) {
                                 if (progress.step.contains("building the dataset"))
                                     percents.push_back(progress.done);
                                 if (progress.done > 0)
                                     throw Error("stopped");
                             }});
    EXPECT_EQ(errorOf<Error>([&] { searcher.prepare(miniatureWork("ethash", 0)); }), "stopped");
    EXPECT_THAT(percents, ElementsAre(0, AllOf(testing::Gt(0), testing::Lt(100))));
}

TEST_F(DatasetSearch, TellsASmallCardBothSizesBeforeBuilding)
{
    Work work = miniatureWork("kawpow", 0);
    std::get<DatasetPuzzle>(work.puzzle).epoch.pages = UINT32_MAX;
    DatasetSearcher searcher(device, {.onProgress = [](const Progress&) { ADD_FAILURE(); }});
    EXPECT_THAT(errorOf<Error>([&] { searcher.prepareStep(work); }),
                AllOf(Says(formatBytes(device.info().memoryBytes)), Says("512.00 GiB")));
}

TEST_F(DatasetSearch, ReadsADatasetInTheMostBuffers)
{
    const DatasetKernels kernels(device, {.onFallback = [](const QString&) { ADD_FAILURE(); }});
    // Each is checked against the CPU on a dataset that is split so.
    for (const char* algorithm : {"ethash", "kawpow"})
        EXPECT_NO_THROW(
            kernels.makeSearch(datasetRulesOf(algorithm), {.layout = {DatasetLayout::mostParts}}));
}

TEST_F(DatasetSearch, NoStateOfTheCacheKeepsTheGeneratorFromWorking)
{
    const QString folder = scratchPath("kernel cache");
    const DatasetKernels::Options options{.cache = ProgramCache(folder),
                                          .onFallback = [](const QString&) { ADD_FAILURE(); }};
    EXPECT_NO_THROW(DatasetKernels(device, options));
    const QFileInfoList entries = QDir(folder).entryInfoList(QDir::Files);
    ASSERT_EQ(entries.size(), 1);
    writeFile(entries.first().filePath(), contentOf(entries.first().filePath()).chopped(9));
    EXPECT_NO_THROW(DatasetKernels(device, options));
    QDir(folder).removeRecursively();
    writeFile(folder, "a file where the folder should be");
    EXPECT_NO_THROW(DatasetKernels(device, options));
}

TEST_F(DatasetSearch, RefusesAWrongDataset)
{
    EXPECT_THAT(
        errorOf<Error>([&] { DatasetKernels(device, spoiled("a[0] ^= number", "a[1] ^= number", true)); }),
        Says("differs from the CPU's"));
}

TEST_F(DatasetSearch, FallsBackFromAWrongKernelAndRefusesAWrongTwin)
{
    const DatasetRules& rules = datasetRulesOf("ethash");
    const DatasetKernels fastIsWrong(device, spoiled("<= threshold", "< threshold", false));
    EXPECT_TRUE(fastIsWrong.makeSearch(rules, {}).shape().variant == Variant::portableFor(device));
    EXPECT_THAT(notices, ElementsAre(Says("wrong hashes")));

    const DatasetKernels bothAreWrong(device, spoiled("<= threshold", "< threshold", true));
    EXPECT_THAT(errorOf<Error>([&] { bothAreWrong.makeSearch(rules, {}); }), Says("wrong hashes"));
}

} // namespace rookery::test

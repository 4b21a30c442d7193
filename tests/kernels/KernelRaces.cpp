// Runs one group of each kernel that uses local memory, for Oclgrind to watch. With an argument it leaves
// the barrier out of the first, to show that a race would be seen.

#include "engine/opencl/Program.h"
#include "engine/opencl/chain/KernelSet.h"
#include "engine/opencl/dataset/SearchKernel.h"
#include "engine/pow/Algorithm.h"

#include <iostream>

namespace rookery {
namespace {

/// A card's portable twin.
const Variant variant{.keepLoops = true};

cl::Program buildForSimulator(const Device& device, ProgramSource source)
{
    // Inlining leaves hints in the code that the simulator cannot run.
    source.text.replace("__attribute__((always_inline))", "");
    source.text.replace("#define GROUP_SIZE 256", "#define GROUP_SIZE 32");
    return buildProgram(device, source);
}

bool tell(const std::string& name, bool isRight)
{
    std::cout << name << (isRight ? " " : " gives a wrong hash\n") << std::flush;
    return isRight;
}

hash::Digest runStage(const Device& device, Stage stage, bool keepsBarriers)
{
    ProgramSource source = stageSource(stage, variant);
    if (!keepsBarriers)
        source.text.replace("barrier(CLK_LOCAL_MEM_FENCE)", "");
    StageKernel kernel(device, stage, variant, buildForSimulator(device, source));
    if (usesLocalTable(stage.primitive))
        kernel.setShape({.groupSize = 32, .hashesPerItem = 2});
    constexpr uint32_t count = 40;
    ChainLane lane(device, count);
    lane.load(std::vector<hash::Digest>(count));
    lane.run({&kernel}, {.count = count});
    return lane.digests(1).front();
}

/// With few parents and rounds, since the simulator is slow.
bool runDatasetKernels(const Device& device)
{
    const KernelShape shape{.variant = variant, .groupSize = 16, .groupsPerUnit = 1};
    const Epoch epoch{.cacheItems = 31, .pages = 131};
    const auto light = std::make_shared<const dataset::LightDataset>(dataset::buildLightCache(epoch, {}), 8);
    DeviceDataset dataset(device, {buildForSimulator(device, generatorSource(shape)), shape.groupSize}, epoch,
                          light, {});
    while (!dataset.isReady())
        dataset.buildStep();

    return std::ranges::all_of(std::array{"ethash", "kawpow"}, [&](const char* name) {
        DatasetRules rules = datasetRulesOf(name);
        if (rules.progPow)
            rules.progPow->rounds = 3;
        const SearchKernel kernel(device, rules, buildForSimulator(device, searchSource(rules, {}, shape)),
                                  shape);
        constexpr uint32_t count = 20;
        DatasetLane lane(device, count);
        kernel.run(lane, dataset, {}, {0, count}, UINT64_MAX);
        return tell(name, lane.firstProof(0) == rules.prove({.epoch = epoch}, 0, light->reader()));
    });
}

} // namespace
} // namespace rookery

int main(int argc, char**)
{
    using namespace rookery;
    const Device device(listDevices().usable.value(0).key);
    for (const Stage stage : stagesOfAllChains()) {
        if (!usesLocalTable(stage.primitive) && sharingGroupSize(stage.primitive) == 0)
            continue;
        const hash::Digest digest = runStage(device, stage, argc == 1);
        if (argc > 1)
            return 0;
        if (!tell(stage.name(), digest == stage.hash(Bytes(64))))
            return 1;
    }
    return runDatasetKernels(device) ? 0 : 1;
}

#include "engine/opencl/dataset/DatasetKernels.h"
#include "tests/support/DatasetVectors.h"

#include <bit>

namespace rookery::test {
namespace {

constexpr DatasetLayout mirrored{.isMirrored = true};

/// A made-up chip, whose regions start in one half or the other with no pattern.
constexpr uint32_t flippingBits = 0xab000;
constexpr uint32_t regionHalves = 0b0110'1001'1101;

uint32_t halfOf(uint64_t offset)
{
    return (std::popcount(offset & flippingBits) + (regionHalves >> offset / DatasetLayout::regionBytes)) % 2;
}

} // namespace

/// The parameter is the compute unit that searches. On the made-up chip, the odd ones lie beside half 1.
class MirroredDataset : public testing::TestWithParam<int> {
protected:
    DatasetKernels::Options onTheChip() const
    {
        const auto edit = [unit = GetParam()](ProgramSource& source) {
            source.text.replace("uint unit = 0;", source.name == "generate"
                                                      ? QByteArray("uint unit = get_group_id(0);")
                                                      : "uint unit = " + QByteArray::number(unit) + ';');
            source.text.replace("uint cycles = 0;",
                                QString("uint cycles = 300 + 200 * ((popcount((uint)index * 4 & %1) + "
                                        "(%2 >> index * 4 / REGION_BYTES) + compute_unit()) & 1);")
                                    .arg(flippingBits)
                                    .arg(regionHalves)
                                    .toLatin1());
        };
        return {.cache = ProgramCache(QString()), .edit = edit, .onFallback = [](const QString& text) {
                    ADD_FAILURE() << text.toStdString();
                }};
    }

    void wipeHalf(const DeviceDataset& dataset, uint32_t half) const
    {
        // Every unit takes ProgPoW's table from the first copies.
        constexpr uint64_t tableEnd = 2 * uint64_t{16384};
        const cl::CommandQueue queue(device.context(), device.handle());
        for (uint64_t offset = tableEnd; offset < mirrored.partBytes(dataset.epoch());
             offset += DatasetLayout::blockBytes) {
            if (halfOf(offset) == half)
                queue.enqueueFillBuffer(dataset.parts().front(), cl_uint{0}, offset,
                                        DatasetLayout::blockBytes);
        }
        queue.finish();
    }

    const Device device{listDevices().usable.value(0).key};
};
INSTANTIATE_TEST_SUITE_P(Each, MirroredDataset, testing::Values(2, 3));

TEST_P(MirroredDataset, IsReadOnlyInTheNearerHalf)
{
    if (device.nvidiaCapability() > 0)
        GTEST_SKIP() << "This card would answer for the made-up chip.";
    // Eleven regions, and a last block that is not full.
    const Epoch epoch{.cacheItems = 251, .pages = 85'003};
    const DatasetRules& rules = datasetRulesOf("kawpow");
    const DatasetKernels kernels(device, onTheChip());
    DeviceDataset dataset(
        device, kernels.generator(), epoch,
        std::make_shared<const dataset::LightDataset>(dataset::buildLightCache(epoch, {}), 4), mirrored);
    while (!dataset.isReady())
        dataset.buildStep();
    const SearchKernel kernel = kernels.makeSearch(rules, {.layout = mirrored});

    const uint32_t nearer = GetParam() % 2;
    wipeHalf(dataset, 1 - nearer);
    EXPECT_NO_THROW(kernels.checkAgainstCpu(kernel, rules, dataset, 0, 35));
    wipeHalf(dataset, nearer);
    EXPECT_THAT(errorOf<Error>([&] { kernels.checkAgainstCpu(kernel, rules, dataset, 0, 35); }),
                Says("wrong hashes"));
}

TEST(Mirror, IsRefusedIfOnlyItsSecondCopyIsWrong)
{
    const Device device{listDevices().usable.value(0).key};
    const DatasetKernels kernels(device,
                                 {.cache = ProgramCache(QString()), .edit = [](ProgramSource& source) {
                                      source.text.replace("copy <= is_mirrored", "copy < 1");
                                  }});
    const Epoch epoch{.seedIndex = 5, .cacheItems = 251, .pages = 131};
    DeviceDataset dataset(
        device, kernels.generator(), epoch,
        std::make_shared<const dataset::LightDataset>(dataset::buildLightCache(epoch, {}), 4), mirrored);
    EXPECT_THAT(errorOf<Error>([&] { dataset.buildStep(); }), Says("differs from the CPU's"));
}

TEST(Mirror, IsOnlyForHopperAndMayBeRuledOut)
{
    EXPECT_TRUE(KernelChoice{}.usesHopper(90));
    for (const int capability : {0, 86, 89, 120})
        EXPECT_FALSE(KernelChoice{}.usesHopper(capability));
    EXPECT_FALSE(KernelChoice{.isPortable = true}.usesHopper(90));
    EXPECT_FALSE(KernelChoice{.isLikeHomeCard = true}.usesHopper(90));
}

} // namespace rookery::test

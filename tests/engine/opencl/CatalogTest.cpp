#include "engine/opencl/BatchSizer.h"
#include "engine/status/DeviceCatalog.h"
#include "tests/support/Support.h"

namespace rookery::test {
namespace {

DeviceInfo card(Vendor vendor, const QString& platform, const QString& address,
                DeviceKind kind = DeviceKind::DiscreteGpu)
{
    return {.name = "Card",
            .kind = kind,
            .vendor = vendor,
            .platform = platform,
            .openClVersion = 12,
            .pciAddress = address};
}

const DeviceInfo processor = card(Vendor::Other, "Portable Computing Language", {}, DeviceKind::Cpu);

const QString rocm = "AMD Accelerated Parallel Processing";

DeviceInfo named(DeviceInfo device, const QString& name, const QString& chip = {})
{
    device.name = name;
    device.chip = chip;
    return device;
}

DeviceInfo onRocm(const QString& address, const QString& model = "RX 6800")
{
    return named(card(Vendor::Amd, rocm, address), "AMD Radeon " + model, "gfx1030");
}

DeviceInfo onRusticl(const QString& address, const QString& model = "RX 6800", const QString& chip = "navi21")
{
    return named(card(Vendor::Amd, "rusticl", address),
                 "AMD Radeon " + model + " (radeonsi, " + chip + ", LLVM 19.1.7, DRM 3.61, 6.12.9-amd64)");
}

PciCard radeonAt(const QString& address, unsigned model = 0x73bf)
{
    return {.address = address, .vendor = Vendor::Amd, .driver = "amdgpu", .model = model};
}

const QString slot3 = "0000:03:00.0";
const QString slot5 = "0000:05:00.0";
const QString slot9 = "0000:09:00.0";

DeviceCatalog catalogOf(QList<DeviceInfo> devices, const QList<PciCard>& cards = {})
{
    return makeCatalog(devices, cards);
}

QList<bool> chosenIn(const DeviceCatalog& catalog, const DeviceChoices& choices = {},
                     bool forPractice = false)
{
    QList<bool> chosen;
    for (const DeviceInfo& device : catalog.usable)
        chosen << isChosen(device, catalog, choices, forPractice);
    return chosen;
}

QList<DeviceInfo> minersIn(const DeviceCatalog& catalog, const DeviceChoices& choices = {})
{
    QList<DeviceInfo> miners = catalog.usable;
    miners.removeIf([&](const DeviceInfo& device) { return !isChosen(device, catalog, choices, false); });
    return miners;
}

auto on(const QString& platform, const QString& address)
{
    return AllOf(testing::Field(&DeviceInfo::platform, platform),
                 testing::Field(&DeviceInfo::pciAddress, address));
}

DeviceKind kindFoundFor(const DeviceInfo& device)
{
    return catalogOf({device}).usable.first().kind;
}

} // namespace

TEST(Catalog, ACardOnTwoPlatformsIsMinedOnceThroughItsVendor)
{
    const auto catalog = catalogOf({card(Vendor::Amd, "rusticl", "0000:03:00.0"),
                                    card(Vendor::Amd, "AMD Accelerated Parallel Processing", "0000:03:00.0"),
                                    card(Vendor::Amd, "OpenCLOn12", {})});
    ASSERT_EQ(catalog.usable.size(), 1);
    EXPECT_THAT(catalog.usable[0].platform, Says("AMD"));
    EXPECT_EQ(catalog.unusable.size(), 2);
}

TEST(Catalog, TwinCardsWithoutAddressesAreNotMerged)
{
    const auto catalog = catalogOf({card(Vendor::Amd, "rusticl", {}), card(Vendor::Amd, "rusticl", {})});
    ASSERT_EQ(catalog.usable.size(), 2);
    EXPECT_NE(catalog.usable[0].key, catalog.usable[1].key);
}

TEST(Catalog, AnIntegratedGpuIsOnOnlyWhenThereIsNoOther)
{
    const DeviceInfo integrated = card(Vendor::Intel, "Intel", "0000:00:02.0", DeviceKind::IntegratedGpu);
    EXPECT_THAT(
        chosenIn(catalogOf({processor, integrated, card(Vendor::Nvidia, "NVIDIA CUDA", "0000:01:00.0")})),
        ElementsAre(true, false, false));
    EXPECT_THAT(chosenIn(catalogOf({processor, integrated})), ElementsAre(true, false));
}

TEST(Catalog, RyzensGraphicsAreKnownByTheirChip)
{
    for (const char* chip : {"raven", "raven2", "renoir", "vangogh", "rembrandt", "raphael_mendocino",
                             "phoenix", "gfx1103_r1", "gfx1150", "strix_halo"})
        EXPECT_EQ(kindFoundFor(onRusticl(slot9, "Graphics", chip)), DeviceKind::IntegratedGpu) << chip;
    for (const char* chip : {"polaris10", "vega10", "vegam", "navi10", "navi24", "navi33", "gfx1201"})
        EXPECT_EQ(kindFoundFor(onRusticl(slot9, "Graphics", chip)), DeviceKind::DiscreteGpu) << chip;

    const auto kindUnderAmd = [](const char* chip) {
        return kindFoundFor(named(card(Vendor::Amd, rocm, slot9), "AMD Radeon(TM) Graphics", chip));
    };
    for (const char* chip :
         {"Carrizo", "gfx902", "gfx90c:xnack-", "gfx1035", "gfx1036", "gfx1103", "gfx1151"})
        EXPECT_EQ(kindUnderAmd(chip), DeviceKind::IntegratedGpu) << chip;
    for (const char* chip :
         {"Ellesmere", "gfx803", "gfx900:xnack-", "gfx90a", "gfx1030", "gfx1034", "gfx1102"})
        EXPECT_EQ(kindUnderAmd(chip), DeviceKind::DiscreteGpu) << chip;
}

TEST(Catalog, IntelsGraphicsAreKnownByTheirAddressOrElseTheirName)
{
    const auto kindOf = [](const QString& name, const QString& address = {}) {
        return kindFoundFor(named(card(Vendor::Intel, "rusticl", address), "Mesa Intel(R) " + name));
    };
    EXPECT_EQ(kindOf("Graphics (RPL-S)", "0000:00:02.0"), DeviceKind::IntegratedGpu);
    EXPECT_EQ(kindOf("Iris(R) Xe Graphics", slot3), DeviceKind::DiscreteGpu);
    for (const char* name : {"HD Graphics 530", "UHD Graphics 770", "Iris(R) Xe Graphics (TGL GT2)",
                             "Arc(tm) Graphics (MTL)", "Arc(TM) 140V GPU (16GB)"})
        EXPECT_EQ(kindOf(name), DeviceKind::IntegratedGpu) << name;
    for (const char* name : {"Arc(tm) A770 Graphics (DG2)", "Arc(TM) B580 Graphics",
                             "Iris(R) Xe MAX Graphics", "Iris(R) Xe Graphics (DG1)"})
        EXPECT_EQ(kindOf(name), DeviceKind::DiscreteGpu) << name;
}

TEST(Catalog, UnflaggedGraphicsAreOffButKeepTheirNumberAndTheUsersChoice)
{
    const DeviceInfo ryzen = onRusticl(slot3, "Graphics", "renoir");
    const auto catalog = catalogOf({processor, onRusticl(slot5), ryzen});
    EXPECT_EQ(catalog.usable[0].pciAddress, slot3);
    EXPECT_THAT(chosenIn(catalog), ElementsAre(false, true, false));
    EXPECT_THAT(chosenIn(catalog, {{"AMD " + slot3, true}}), ElementsAre(true, true, false));
    EXPECT_THAT(chosenIn(catalogOf({processor, ryzen})), ElementsAre(true, false));
}

TEST(Catalog, IntegratedGraphicsDoNotStandInForAMissingDriver)
{
    const PciCard geForce{slot3, Vendor::Nvidia, "nouveau"};
    const auto catalog = catalogOf({onRusticl(slot9, "Graphics", "renoir")}, {geForce, radeonAt(slot9)});
    EXPECT_TRUE(catalog.awaitsDriver());
    EXPECT_THAT(chosenIn(catalog), ElementsAre(false));
    EXPECT_THAT(chosenIn(catalog, {}, true), ElementsAre(true));
    EXPECT_THAT(chosenIn(catalog, {{"AMD " + slot9, true}}), ElementsAre(true));
    EXPECT_THAT(chosenIn(catalogOf({onRusticl(slot9)}, {geForce, radeonAt(slot9)})), ElementsAre(true));
}

TEST(Catalog, MesasOwnDriverIsBetterThanALayerOnVulkan)
{
    const DeviceInfo zink =
        named(onRusticl(slot3), "zink Vulkan 1.4(AMD Radeon RX 6800 (RADV NAVI21) (MESA_RADV))");
    const auto catalog = catalogOf({zink, card(Vendor::Amd, "clvk", slot3), onRusticl(slot3)});
    ASSERT_EQ(catalog.usable.size(), 1);
    EXPECT_THAT(catalog.usable[0].name, Says("radeonsi"));
}

TEST(Catalog, ACardMinesOnceWhicheverDriverLacksItsAddress)
{
    const QList<PciCard> besideUnlistedGraphics{radeonAt(slot3), radeonAt(slot9, 0x164e)};
    for (const QList<PciCard>& bus : {QList<PciCard>{}, {radeonAt(slot3)}, besideUnlistedGraphics}) {
        SCOPED_TRACE(bus.size());
        EXPECT_THAT(minersIn(catalogOf({onRusticl({}), onRocm(slot3)}, bus)), ElementsAre(on(rocm, slot3)));
        EXPECT_THAT(minersIn(catalogOf({onRusticl({}), onRocm({})}, bus)), ElementsAre(on(rocm, {})));
        // It borrows the address, so that its temperature is still read.
        EXPECT_THAT(minersIn(catalogOf({onRusticl(slot3), onRocm({})}, bus)), ElementsAre(on(rocm, slot3)));
    }
    EXPECT_THAT(catalogOf({onRusticl({}), onRocm(slot3)}, besideUnlistedGraphics).missingCards,
                ElementsAre(Says(slot9)));
}

TEST(Catalog, TheBusOrAUuidShowsARepeatThatNamesDoNot)
{
    DeviceInfo vague = onRocm({}, "Graphics");
    DeviceInfo exact = onRusticl({});
    EXPECT_THAT(minersIn(catalogOf({exact, vague}, {radeonAt(slot3)})), ElementsAre(on(rocm, {})));
    EXPECT_EQ(minersIn(catalogOf({exact, vague})).size(), 2);
    vague.uuid = exact.uuid = "5f";
    EXPECT_THAT(minersIn(catalogOf({exact, vague})), ElementsAre(on(rocm, {})));
}

TEST(Catalog, TwinsOnTwoDriversBothMineOnce)
{
    const QList<PciCard> twins{radeonAt(slot3), radeonAt(slot5)};
    for (const QList<PciCard>& bus : {QList<PciCard>{}, twins, twins + QList{radeonAt(slot9, 0x164e)}}) {
        SCOPED_TRACE(bus.size());
        EXPECT_THAT(minersIn(catalogOf({onRusticl({}), onRusticl({}), onRocm(slot3), onRocm(slot5)}, bus)),
                    ElementsAre(on(rocm, slot3), on(rocm, slot5)));
        EXPECT_THAT(minersIn(catalogOf({onRusticl(slot3), onRusticl(slot5), onRocm({}), onRocm({})}, bus)),
                    ElementsAre(on(rocm, {}), on(rocm, {})));
    }
    EXPECT_EQ(minersIn(catalogOf({onRusticl({}), onRocm(slot3)}, twins)).size(), 2);
}

TEST(Catalog, ACardThatOnlyTheWorseDriverServesStillMines)
{
    const QList<DeviceInfo> devices{onRusticl(slot3, "RX 6800 XT"), onRusticl(slot5), onRocm({})};
    for (const QList<PciCard>& bus : {QList<PciCard>{}, {radeonAt(slot3), radeonAt(slot5)}}) {
        const auto catalog = catalogOf(devices, bus);
        EXPECT_THAT(minersIn(catalog), ElementsAre(on(rocm, slot5), on("rusticl", slot3)));
        EXPECT_THAT(catalog.missingCards, IsEmpty());
    }
}

TEST(Catalog, AnInferredRepeatKeepsItsNumberAndMayBeChosenInstead)
{
    const auto catalog = catalogOf({onRusticl({}), onRocm(slot3)});
    EXPECT_THAT(chosenIn(catalog), ElementsAre(false, true));
    EXPECT_THAT(chosenIn(catalog, {{catalog.usable[0].key, true}}), ElementsAre(true, false));
    EXPECT_THAT(chosenIn(catalog, {{catalog.usable[1].key, false}}), ElementsAre(false, false));
}

TEST(Catalog, TheCpuNeverStandsInForAMissingDriver)
{
    const auto catalog = catalogOf({processor}, {{"0000:01:00.0", Vendor::Nvidia, "nouveau"}});
    EXPECT_THAT(chosenIn(catalog), ElementsAre(false));
    EXPECT_THAT(catalog.advice(), AllOf(Says("NVIDIA card at 0000:01:00.0"), Says("install")));
    EXPECT_THAT(chosenIn(catalog, {}, true), ElementsAre(true));
    EXPECT_THAT(chosenIn(catalog, {{catalog.usable[0].key, true}}), ElementsAre(true));
    EXPECT_THAT(chosenIn(catalogOf({processor})), ElementsAre(true));
}

TEST(Catalog, AChoiceFollowsTheCardNotItsNumber)
{
    const DeviceInfo second = card(Vendor::Amd, "AMD", "0000:05:00.0");
    const DeviceChoices choices{{catalogOf({second}).usable[0].key, false}};
    EXPECT_THAT(chosenIn(catalogOf({second, card(Vendor::Amd, "AMD", "0000:03:00.0")}), choices),
                ElementsAre(true, false));
}

TEST(BatchSizer, BatchesLastTheirDurationAndShrinkOnASlowedCard)
{
    BatchSizer sizer(1U << 22);
    const Target hard = Target::fromDifficulty(1, 1);
    EXPECT_NEAR(sizer.size(1e-7, hard), 300'000, 1);
    for (int batch = 0; batch < 30; ++batch) {
        const double predicted = sizer.size(1e-7, hard) * 1e-7;
        sizer.record(predicted, 10 * predicted);
    }
    EXPECT_NEAR(sizer.size(1e-7, hard), 30'000, 3000);
    EXPECT_EQ(sizer.size(1e-7, Target::fromDifficulty(1e-30, 1)), 128);
}

TEST(BatchSizer, ASleepInsideABatchIsNotTakenForWork)
{
    BatchSizer sizer(1U << 22);
    EXPECT_EQ(sizer.record(0.020, 0.030), 0.030);
    EXPECT_LT(sizer.record(0.020, 3600), 0.1);
}

TEST(BatchSizer, ABatchIsHalfDoneLaterOnASlowedCard)
{
    BatchSizer sizer(1U << 22);
    EXPECT_FALSE(sizer.isHalfDone(0.020, 0.009));
    EXPECT_TRUE(sizer.isHalfDone(0.020, 0.011));
    for (int batch = 0; batch < 60; ++batch)
        sizer.record(0.020, 0.060);
    EXPECT_FALSE(sizer.isHalfDone(0.020, 0.028));
    EXPECT_TRUE(sizer.isHalfDone(0.020, 0.032));
}

} // namespace rookery::test

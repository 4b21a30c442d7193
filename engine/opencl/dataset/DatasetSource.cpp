#include "engine/opencl/dataset/DatasetSource.h"

#include "engine/opencl/Device.h"
#include "engine/opencl/KernelFiles.h"
#include "engine/pow/hash/Constants.h"

namespace rookery {
namespace {

using dataset::ProgPowProgram;

/// The device's own instructions, if it has any, and then the portable twin.
std::vector<KernelShape> withEachVariant(const Device& device, bool isPortable, KernelShape shape)
{
    const Variant own = Variant::nativeFor(device);
    shape.variant = Variant::portableFor(device);
    std::vector<KernelShape> shapes{shape};
    shape.variant = own;
    if (!isPortable && own != shapes.front().variant)
        shapes.insert(shapes.begin(), shape);
    return shapes;
}

QByteArray listOf(std::span<const uint32_t> numbers)
{
    QByteArrayList texts;
    for (const uint32_t number : numbers)
        texts << QByteArray::number(number) + 'u';
    return texts.join(", ");
}

QByteArray progPowDefinitions(const dataset::ProgPowRules& rules, uint32_t period)
{
    QString registerSteps;
    QString entrySteps;
    for (const ProgPowProgram::Step& step : ProgPowProgram(rules, period).steps) {
        const QString start =
            QString("%1, %2u, %3").arg(step.destination).arg(step.mergeSelector).arg(step.first);
        if (step.kind == ProgPowProgram::Kind::Table)
            registerSteps += QString("TABLE_STEP(%1) ").arg(start);
        else if (step.kind == ProgPowProgram::Kind::Math)
            registerSteps +=
                QString("MATH_STEP(%1, %2, %3) ").arg(start).arg(step.second).arg(step.operation);
        else
            entrySteps += QString("ENTRY_STEP(%1) ").arg(start);
    }
    return defineNumber("REGISTERS", rules.registers) + defineNumber("ROUNDS", rules.rounds) +
           defineNumber("SHORT_SEED", rules.hasShortSeed) +
           define("FIRST_PADDING", listOf(rules.firstPadding())) +
           define("LAST_PADDING", listOf(rules.lastPadding())) +
           define("REGISTER_STEPS", registerSteps.toLatin1()) + define("ENTRY_STEPS", entrySteps.toLatin1());
}

ProgramSource sourceOf(const QByteArray& name, const KernelShape& shape, const QByteArray& definitions,
                       const QByteArrayList& moreFiles = {})
{
    ProgramSource source = shape.variant.programOf(
        name,
        defineNumber("GROUP_SIZE", shape.groupSize) + defineNumber("BLOCK_BYTES", DatasetLayout::blockBytes) +
            defineNumber("REGION_BYTES", DatasetLayout::regionBytes) +
            defineNumber("MOST_REGIONS", DatasetLayout::mostRegions) + definitions +
            defineTable("KECCAK_CONSTANTS", hash::keccakRoundConstants()),
        QByteArrayList{"dataset/" + name + ".cl"} + moreFiles);
    if (shape.variant.nvidiaCapability > 0 && shape.registerLimit > 0)
        source.options += " -cl-nv-maxrregcount=" + QByteArray::number(shape.registerLimit);
    return source;
}

} // namespace

KernelShape usualShape(const DatasetRules& rules, const Variant& variant)
{
    return rules.progPow ? KernelShape{.variant = variant, .groupSize = 128, .groupsPerUnit = 8}
                         : KernelShape{variant};
}

std::vector<KernelShape> generatorShapes(const Device& device, bool isPortable)
{
    return withEachVariant(device, isPortable, {.registerLimit = 80});
}

std::vector<KernelShape> searchShapes(const Device& device, const DatasetRules& rules,
                                      const KernelChoice& choice)
{
    auto shapes = withEachVariant(device, choice.isPortable, usualShape(rules));
    // One group fills a compute unit, and its single table leaves the most to the L1 cache. Only Hopper lets
    // a group have the 128 KB for eight copies, though its driver says 48.
    const Variant variant = shapes.front().variant;
    if (rules.progPow && variant.nvidiaCapability >= 75)
        shapes.insert(shapes.begin(),
                      {variant, 640, choice.usesHopper(variant.nvidiaCapability) ? 8U : 1U, 1, 96});
    return shapes;
}

ProgramSource generatorSource(const KernelShape& shape)
{
    return sourceOf("generate", shape, {}, {"dataset/survey.cl"});
}

ProgramSource searchSource(const DatasetRules& rules, const ProgramKey& key, const KernelShape& shape)
{
    const QByteArray parts = defineNumber("PARTS", key.layout.parts);
    if (!rules.progPow)
        return sourceOf("ethash", shape, parts);
    return sourceOf("progpow", shape,
                    parts + defineNumber("MIRRORED", key.layout.isMirrored) +
                        defineNumber("TABLE_COPIES", shape.tableCopies) +
                        progPowDefinitions(*rules.progPow, key.period));
}

} // namespace rookery

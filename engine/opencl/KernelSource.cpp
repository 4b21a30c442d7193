#include "engine/opencl/KernelSource.h"

#include "engine/opencl/KernelConstants.h"

#include <QRegularExpression>
#include <QResource>

namespace rookery {
namespace {

QByteArray embeddedFile(const QByteArray& name)
{
    return QResource(":/kernels/" + name).uncompressedData();
}

QByteArray fileOf(Primitive primitive)
{
    return QByteArray(infoOf(primitive).name) + ".cl";
}

/// Drivers cannot reach embedded files, so includes are resolved here. The compiler's log still names
/// the right file and line.
QByteArray withIncludes(const QByteArray& name)
{
    const auto position = [&name](int line) {
        return "#line " + QByteArray::number(line) + " \"" + name + "\"\n";
    };
    QByteArray text = position(1);
    int number = 0;
    for (const QByteArray& line : embeddedFile(name).split('\n')) {
        ++number;
        if (line.startsWith("#include"))
            text += withIncludes(line.split('"').at(1)) + position(number + 1);
        else
            text += line + '\n';
    }
    return text;
}

QByteArray define(const char* name, const QByteArray& value)
{
    return "#define " + QByteArray(name) + ' ' + value + '\n';
}

} // namespace

const char* Variant::name() const
{
    if (longCode)
        return "unrolled";
    return *this == portableTwin() ? "portable" : "native";
}

QByteArray kernelSource(Stage stage, const Variant& variant)
{
    const auto flag = [](bool isSet) { return isSet ? "1" : "0"; };
    return define("STAGE_NAME", stage.name().c_str()) +
           define("INPUT_BYTES", QByteArray::number(static_cast<int>(stage.input))) +
           define("NVIDIA_CAPABILITY", QByteArray::number(variant.nvidiaCapability)) +
           define("AMD_INSTRUCTIONS", flag(variant.amdInstructions)) +
           define("THREE_INPUT_LOGIC", flag(variant.threeInputLogic)) +
           define("LONG_CODE", flag(variant.longCode)) + define("KEEP_LOOPS", flag(variant.keepLoops)) +
           kernelConstants(stage) + withIncludes("vendor.cl") + withIncludes("words.cl") +
           withIncludes(fileOf(stage.primitive)) + withIncludes("stage.cl");
}

QByteArray buildOptions(Stage stage, const Variant& variant)
{
    static const QRegularExpression definition(R"(#define REGISTER_LIMIT (\d+))");
    const QByteArray limit = definition.match(embeddedFile(fileOf(stage.primitive))).captured(1).toLatin1();
    const QByteArray common = "-cl-std=CL1.2 -w";
    return variant.nvidiaCapability == 0 || limit.isEmpty() ? common
                                                            : common + " -cl-nv-maxrregcount=" + limit;
}

bool hasLongCode(Primitive primitive)
{
    return embeddedFile(fileOf(primitive)).contains("UNROLL_IN_LONG_CODE");
}

bool usesLocalTable(Primitive primitive)
{
    return embeddedFile(fileOf(primitive)).contains("void fill_table(");
}

} // namespace rookery

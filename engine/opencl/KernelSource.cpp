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
    if (limitsRegisters)
        return "register-limited";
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
           define("KEEP_LOOPS", flag(variant.keepLoops)) + kernelConstants(stage) +
           withIncludes("vendor.cl") + withIncludes("words.cl") + withIncludes(fileOf(stage.primitive)) +
           withIncludes("stage.cl");
}

QByteArray buildOptions(Stage stage, const Variant& variant)
{
    const QByteArray limit = " -cl-nv-maxrregcount=" + QByteArray::number(registerLimitOf(stage.primitive));
    return "-cl-std=CL1.2 -w" + (variant.limitsRegisters ? limit : "");
}

int registerLimitOf(Primitive primitive)
{
    static const QRegularExpression definition(R"(#define REGISTER_LIMIT (\d+))");
    return definition.match(embeddedFile(fileOf(primitive))).captured(1).toInt();
}

bool usesLocalTable(Primitive primitive)
{
    return embeddedFile(fileOf(primitive)).contains("void fill_table(");
}

} // namespace rookery

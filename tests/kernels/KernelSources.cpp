// Writes each whole program, as a card would be given it, into a folder: NAME.cl, and NAME.options.
//
//     kernel-sources FOLDER [amd|intel COMMAND...]
//
// The command stands for the card's compiler in the trial compiles, and is given each file's path less its
// ending. Without one, the programs are the portable twins.

#include "engine/base/Files.h"
#include "engine/opencl/chain/KernelSource.h"
#include "engine/opencl/dataset/DatasetSource.h"
#include "engine/pow/Algorithm.h"

#include <QCoreApplication>
#include <QProcess>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace rookery;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2)
        return 2;
    const auto write = [&arguments](const QString& name, const ProgramSource& source) {
        QString path = arguments[1] + '/' + name;
        writePrivateFile(path + ".cl", source.text);
        writePrivateFile(path + ".options", source.options);
        return path;
    };

    Variant variant;
    if (arguments.size() > 3) {
        const DeviceInfo card{.kind = DeviceKind::DiscreteGpu,
                              .vendor = arguments[2] == "amd" ? Vendor::Amd : Vendor::Intel};
        variant.extensions = findExtensions(card, [&](const ProgramSource& trial) {
            return QProcess::execute(arguments[3], arguments.mid(4) << write("trials/trial", trial)) == 0;
        });
    }
    for (const ExtensionInfo& info : allExtensions()) {
        if (variant.extensions.testFlag(info.extension))
            std::cout << info.macro << '\n';
    }

    write("generate", generatorSource({variant}));
    for (const Stage stage : stagesOfAllChains())
        write(stage.name().c_str(), stageSource(stage, fittedTo(stage.primitive, variant)));
    for (const Algorithm& algorithm : algorithms()) {
        if (const auto* rules = std::get_if<DatasetRules>(&algorithm.rules))
            write(algorithm.name, searchSource(*rules, {.layout = {2}}, usualShape(*rules, variant)));
    }
    return 0;
}

#include "engine/opencl/SelfTest.h"

#include "app/cli/Commands.h"
#include "app/cli/OfflineDevice.h"
#include "engine/work/Error.h"
#include "engine/work/Text.h"

#include <QJsonArray>

namespace rookery::cli {
namespace {

void compareWithTwins(OfflineDevice& offline, const std::vector<Stage>& stages)
{
    const Device& device = offline.device();
    KernelSet::Options options = offline.kernelOptions();
    options.variants = {KernelSet::portableVariant(device)};
    KernelSet twins(device, options);
    twins.prepare(stages);
    const Stage seeder{Primitive::Blake, StageInput::BlockHeader};
    int done = 0;
    for (const Stage stage : stages) {
        offline.showProgress(Text::tr("comparing with the portable twins"), done++,
                             static_cast<int>(stages.size()));
        checkThoroughly(device, offline.kernels().at(stage), twins.at(stage), offline.kernels().at(seeder),
                        {});
    }
}

/// Returns a sentence on what passed, or throws.
QString test(const CommandLine& line, const NumberedDevice& chosen)
{
    const Algorithm* only = line.algorithm;
    const std::vector<Stage> stages = only != nullptr ? only->possibleStages() : stagesOfAllAlgorithms();
    OfflineDevice offline(line, chosen);
    offline.kernels().prepare(stages);
    QStringList names;
    for (const Algorithm& algorithm : only != nullptr ? std::vector{*only} : algorithms()) {
        checkSearch(offline.device(), offline.kernels(), algorithm);
        names << algorithm.name;
    }
    if (line.thorough)
        compareWithTwins(offline, stages);
    if (offline.hasFallenBack())
        throw Error(Text::tr("A fast kernel failed; its portable twin passed, and would mine in its place."));

    const QString sentence =
        Text::tr("%1 kernels give the known answers for %2.").arg(stages.size()).arg(names.join(", "));
    const ThoroughCounts counts;
    return !line.thorough
               ? sentence
               : sentence + ' ' +
                     Text::tr("Each agrees with its portable twin on %1 hashes, and with the CPU on %2.")
                         .arg(counts.againstTwin)
                         .arg(counts.againstCpu);
}

} // namespace

ExitStatus selfTest(const CommandLine& line)
{
    ExitStatus status = Done;
    QJsonArray results;
    for (const NumberedDevice& device : offlineDevices(line)) {
        bool hasPassed = true;
        QString sentence;
        try {
            sentence = test(line, device);
        } catch (const std::exception& failure) {
            sentence = describeFailure(failure);
            hasPassed = false;
            status = Failed;
        }
        results << QJsonObject{{"name", device.info.name}, {"passed", hasPassed}, {"detail", sentence}};
        if (!line.json)
            print((hasPassed ? Text::tr("%1 passed. %2") : Text::tr("%1 FAILED. %2"))
                      .arg(device.title(), sentence));
    }
    if (line.json)
        print(QJsonObject{{"devices", results}});
    return status;
}

} // namespace rookery::cli

#include "engine/opencl/Benchmark.h"

#include "app/cli/Commands.h"
#include "app/cli/OfflineDevice.h"
#include "engine/opencl/Tuner.h"
#include "engine/work/Error.h"
#include "engine/work/Text.h"

#include <QJsonArray>

namespace rookery::cli {
namespace {

double meanRate(OfflineDevice& offline, const Algorithm& algorithm, const std::vector<Order>& orders,
                double seconds)
{
    for (const Order& order : orders)
        offline.kernels().prepare(algorithm.stages(order));
    Pipeline pipeline(offline.device(), offline.kernels(), offline.device().batchCapacity());
    // The card's clocks and the batch size settle first.
    measureHashRate(pipeline, algorithm.stages(orders.front()), std::min(seconds / 10, 0.5));

    // Blocks last as long whatever their order, so the plain mean is what a miner gets.
    constexpr int steps = 16;
    const auto count = static_cast<int>(orders.size());
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        sum += measureHashRate(pipeline, algorithm.stages(orders[i]), seconds / count, [&](double part) {
            offline.showProgress(Text::tr("measuring %1").arg(algorithm.title()),
                                 static_cast<int>((i + part) * steps / count), steps);
        });
    }
    return sum / count;
}

QJsonArray stageRates(OfflineDevice& offline, const std::vector<Stage>& stages)
{
    Tuner tuner(offline.device());
    QJsonArray rates;
    for (const Stage stage : stages) {
        offline.showProgress(Text::tr("measuring each stage"), static_cast<int>(rates.size()),
                             static_cast<int>(stages.size()));
        const StageKernel& kernel = offline.kernels().at(stage);
        rates << QJsonObject{{"name", infoOf(stage.primitive).name},
                             {"title", infoOf(stage.primitive).title},
                             {"input_bytes", static_cast<int>(stage.inputSize())},
                             {"hashes_per_second", 1 / tuner.secondsPerHash(kernel, 0.01, 9)},
                             {"variant", kernel.variant().name()},
                             {"group_size", static_cast<int>(kernel.shape().groupSize)}};
    }
    return rates;
}

void printStages(const QJsonArray& rates)
{
    print(Text::tr("  stage      input       MH/s  kernel"));
    for (const auto& item : rates) {
        const QJsonObject stage = item.toObject();
        print(Text::tr("  %1 %2 %3  %4, groups of %5")
                  .arg(stage["name"].toString(), -10)
                  .arg(stage["input_bytes"].toInt(), 5)
                  .arg(stage["hashes_per_second"].toDouble() / 1e6, 10, 'f', 2)
                  .arg(stage["variant"].toString())
                  .arg(stage["group_size"].toInt()));
    }
}

} // namespace

ExitStatus benchmark(const CommandLine& line)
{
    const Algorithm& algorithm = line.algorithm != nullptr ? *line.algorithm : algorithmNamed("x16r");
    if (line.order && !algorithm.orderVaries())
        throw InputError(
            Text::tr("The option --order does not apply to %1, whose order is fixed.").arg(algorithm.name));
    const std::vector<Order> orders =
        line.order ? std::vector<Order>{*line.order} : benchmarkOrders(algorithm);

    QJsonArray results;
    for (const NumberedDevice& device : offlineDevices(line)) {
        OfflineDevice offline(line, device);
        const auto needed =
            line.order && !line.stages ? algorithm.stages(*line.order) : algorithm.possibleStages();
        offline.kernels().prepare(needed);
        const double rate = meanRate(offline, algorithm, orders, line.seconds);
        QJsonObject result{{"name", device.info.name}, {"hashes_per_second", rate}};
        if (line.stages)
            result["stages"] = stageRates(offline, needed);
        results << result;
        if (line.json)
            continue;
        const QString what = line.order
                                 ? Text::tr("%1, order %2").arg(algorithm.title(), digitsOf(*line.order))
                             : algorithm.orderVaries()
                                 ? Text::tr("%1, mean of %2 orders").arg(algorithm.title()).arg(orders.size())
                                 : algorithm.title();
        print(QString("%1: %2 (%3)").arg(device.title(), formatHashRate(rate), what));
        if (line.stages)
            printStages(result["stages"].toArray());
    }
    if (line.json)
        print(QJsonObject{{"algorithm", algorithm.name}, {"devices", results}});
    return Done;
}

} // namespace rookery::cli

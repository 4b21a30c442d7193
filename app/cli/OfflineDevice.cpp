#include "app/cli/OfflineDevice.h"

#include "app/cli/Output.h"
#include "engine/host/Process.h"
#include "engine/work/Error.h"
#include "engine/work/Text.h"
#include "engine/worker/CompileHelper.h"

namespace rookery::cli {

QList<NumberedDevice> offlineDevices(const CommandLine& line)
{
    Settings settings = settingsFor(line).settings;
    const DeviceCatalog catalog = listDevices();
    exitOnTerminationRequest(); // Again, since a driver's compiler takes over the signals as it loads.
    if (catalog.usable.isEmpty())
        throw Error(catalog.advice());
    chooseDevices(line, catalog, settings);
    for (const QString& sentence : catalog.missingCards)
        tell(sentence);

    QList<NumberedDevice> chosen;
    for (int number = 0; number < catalog.usable.size(); ++number) {
        if (isChosen(catalog.usable[number], catalog, settings.devices, false))
            chosen << NumberedDevice{catalog.usable[number], number};
    }
    if (chosen.isEmpty())
        throw Error(Text::tr("No device is switched on; choose one with -d."));
    return chosen;
}

OfflineDevice::OfflineDevice(const CommandLine& line, const NumberedDevice& chosen)
    : m_line(line), m_title(chosen.title()), m_device(chosen.info.key), m_kernels(m_device, kernelOptions())
{
}

void OfflineDevice::showProgress(const QString& step, int done, int total) const
{
    const QString text = m_title + ": " + step;
    if (m_line.json && m_line.command == "benchmark")
        print(QJsonObject{{"status", text}, {"done", done}, {"total", total}});
    else if (!m_line.json)
        showStatus(Text::tr("%1, %2 of %3").arg(text).arg(done).arg(total));
}

KernelSet::Options OfflineDevice::kernelOptions()
{
    KernelSet::Options options;
    if (!m_device.isCpu() && !m_line.inProcess)
        options.makeCompiler =
            worker::compileHelpers(QCoreApplication::applicationFilePath(), m_device.info().key);
    if (m_line.portable)
        options.variants = {KernelSet::portableVariant(m_device)};
    options.onProgress = [this](int done, int total) {
        showProgress(Text::tr("building kernels"), done, total);
    };
    options.onNotice = [this](const QString& text) {
        m_hasFallenBack = true;
        tell(text);
    };
    return options;
}

} // namespace rookery::cli

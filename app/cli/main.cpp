#include "app/cli/Commands.h"
#include "engine/host/Process.h"
#include "engine/opencl/Device.h"
#include "engine/work/Error.h"
#include "engine/worker/WorkerProcess.h"

#include <QCoreApplication>

namespace {

using namespace rookery;
using namespace rookery::cli;

ExitStatus run(const CommandLine& line)
{
    if (line.command.isEmpty())
        return mine(line);
    if (line.command == "help" || line.command == "version") {
        print(line.command == "help" ? helpText() : "rookery-cli " ROOKERY_VERSION);
        return Done;
    }
    exitOnTerminationRequest();
    const QMap<QString, ExitStatus (*)(const CommandLine&)> commands{{"devices", showDevices},
                                                                     {"hash", hashHeaders},
                                                                     {"selftest", selfTest},
                                                                     {"benchmark", benchmark},
                                                                     {"import", importFile}};
    return commands[line.command](line);
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    try {
        if (arguments == QStringList{worker::workerArgument})
            worker::runWorkerProcess();
        return run(parseCommandLine(arguments));
    } catch (const InputError& error) {
        tell(error.message());
        return BadInput;
    } catch (const std::exception& failure) {
        tell(describeFailure(failure));
        return Failed;
    }
}

#include "engine/worker/WorkerProcess.h"

#include "engine/host/Process.h"
#include "engine/worker/WorkerLoop.h"

#include <QCoreApplication>

#include <iostream>
#include <thread>

namespace rookery::worker {

void runWorkerProcess(const std::function<void(Report&)>& beforeSending)
{
    becomeChildProcess();
    std::FILE* const pipe = takeStandardOutput();
    Inbox inbox;
    std::thread([&inbox] {
        for (std::string line; std::getline(std::cin, line);) {
            if (const auto command = decodeCommand(QByteArray::fromStdString(line)))
                inbox.post(*command);
        }
        std::_Exit(0);
    }).detach();

    std::mutex sending;
    runWorkerLoop(
        inbox,
        [&](Report report) {
            beforeSending(report);
            const std::scoped_lock lock(sending);
            if (std::fputs(encode(report).constData(), pipe) < 0 || std::fflush(pipe) != 0)
                std::_Exit(0);
        },
        QCoreApplication::applicationFilePath());
    std::_Exit(1);
}

} // namespace rookery::worker

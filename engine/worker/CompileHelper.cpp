#include "engine/worker/CompileHelper.h"

#include "engine/worker/WorkerProcess.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QThread>

namespace rookery::worker {
namespace {

constexpr int longestSilenceMs = 10'000;

/// Lock files bound the helpers of all workers together, since each costs memory on its card and off it.
std::unique_ptr<QLockFile> takeSeat()
{
    QDir().mkpath(ProgramCache::defaultFolder());
    for (int seat = 0; seat < std::clamp(QThread::idealThreadCount() - 1, 1, 6); ++seat) {
        auto lock = std::make_unique<QLockFile>(
            QString("%1/helper-%2.lock").arg(ProgramCache::defaultFolder()).arg(seat));
        lock->setStaleLockTime(0);
        if (lock->tryLock())
            return lock;
    }
    return nullptr;
}

class CompileHelper {
public:
    explicit CompileHelper(QString program) : m_program(std::move(program))
    {
        m_process.setStandardErrorFile(QProcess::nullDevice());
    }
    ~CompileHelper() { end(); }

    std::optional<QByteArray> compile(const Compile& request, const std::function<void()>& onAlive)
    {
        if (!m_seat && !m_hasFailed && (m_seat = takeSeat()))
            m_process.start(m_program, {workerArgument});
        if (!m_seat)
            return std::nullopt;
        m_process.write(encode(request));
        while (m_process.canReadLine() || m_process.waitForReadyRead(longestSilenceMs)) {
            const auto report = m_process.canReadLine() ? decodeReport(m_process.readLine()) : std::nullopt;
            if (report && std::holds_alternative<Compiled>(*report))
                return std::get<Compiled>(*report).binary;
            onAlive();
        }
        m_hasFailed = true;
        end();
        return std::nullopt;
    }

private:
    void end()
    {
        m_process.kill();
        m_process.waitForFinished(longestSilenceMs);
        m_seat.reset();
    }

    QString m_program;
    std::unique_ptr<QLockFile> m_seat;
    QProcess m_process;
    bool m_hasFailed = false;
};

} // namespace

KernelSet::CompilerFactory compileHelpers(const QString& program, const QString& deviceKey,
                                          const std::function<void()>& onAlive)
{
    return [=] {
        return [=, helper = std::make_shared<CompileHelper>(program)](Stage stage, const Variant& variant) {
            return helper->compile({deviceKey, stage, variant}, onAlive);
        };
    };
}

} // namespace rookery::worker

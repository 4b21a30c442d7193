#include "engine/ledger/Bookkeeper.h"

#include "engine/base/Error.h"

namespace rookery {

Bookkeeper::Bookkeeper(const QString& folder)
    : m_ledger(folder.isEmpty() ? std::nullopt : std::optional<Ledger>(folder))
{
    m_thread.setMaxThreadCount(1);
    m_sinceHandOver.start();
}

Bookkeeper::~Bookkeeper()
{
    handOver();
    m_thread.waitForDone();
    // Nobody hears a signal any more.
    if (m_ledger && !m_unwritten.isEmpty())
        qWarning("%s", qUtf8Printable(m_failure));
}

void Bookkeeper::record(const Snapshot& snapshot, const Settings& settings)
{
    const Snapshot before = std::exchange(m_last, snapshot);
    m_recent.add(entriesBetween(before, snapshot, settings));
    constexpr qint64 minute = 60'000;
    // A kill then costs at most the last minute, and nothing of a day that is over.
    if (m_sinceHandOver.hasExpired(minute) || before.time.date() != snapshot.time.date() ||
        (before.isRunning && !snapshot.isRunning) || !m_recent.blocks.isEmpty())
        handOver();
}

void Bookkeeper::read()
{
    handOver();
    m_thread.start([this] {
        LedgerReading reading;
        try {
            reading = m_ledger ? m_ledger->read() : LedgerReading();
        } catch (const Error& error) {
            reading.problem = error.message();
        }
        reading.rows += m_unwritten.mined;
        if (reading.problem.isEmpty())
            reading.problem = m_failure;
        Q_EMIT wasRead(reading);
    });
}

void Bookkeeper::handOver()
{
    m_sinceHandOver.start();
    m_thread.start([this, entries = std::exchange(m_recent, {})] { write(entries); });
}

void Bookkeeper::write(const LedgerEntries& entries)
{
    m_unwritten.add(entries);
    if (!m_ledger || m_unwritten.isEmpty())
        return;
    try {
        m_ledger->add(m_unwritten, [this](const QString& sentence) { tellOnce(sentence); });
        m_unwritten = {};
        if (!std::exchange(m_failure, {}).isEmpty())
            tellOnce(tr("The ledger is written again, with all that was waiting."));
    } catch (const Error& error) {
        m_failure = tr("The ledger cannot be written, so new entries last only while Rookery runs. %1")
                        .arg(error.message());
        tellOnce(m_failure);
    }
}

void Bookkeeper::tellOnce(const QString& sentence)
{
    if (std::exchange(m_lastTold, sentence) != sentence)
        Q_EMIT noticed(sentence);
}

} // namespace rookery

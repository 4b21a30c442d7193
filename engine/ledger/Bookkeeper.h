#pragma once

#include "engine/ledger/Ledger.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

namespace rookery {

/// Keeps the ledger from the engine's snapshots. The files are used on a thread of its own, so that mining
/// never waits for a disk, and what cannot be written yet is kept for the next attempt.
class Bookkeeper : public QObject {
    Q_OBJECT

public:
    /// With no folder, nothing is kept.
    explicit Bookkeeper(const QString& folder);
    /// Writes what is left.
    ~Bookkeeper() override;

    void record(const Snapshot& snapshot, const Settings& settings);
    /// Answers with `wasRead`, up to the last snapshot.
    void read();

Q_SIGNALS:
    // Both come from the other thread.
    void wasRead(const rookery::LedgerReading& reading);
    void noticed(const QString& sentence);

private:
    void handOver();
    void write(const LedgerEntries& entries);
    void tellOnce(const QString& sentence);

    const std::optional<Ledger> m_ledger;
    Snapshot m_last;
    LedgerEntries m_recent;
    QElapsedTimer m_sinceHandOver;

    // The other thread's.
    LedgerEntries m_unwritten;
    QString m_failure;
    QString m_lastTold;
    QThreadPool m_thread;
};

} // namespace rookery

#pragma once

#include "engine/Snapshot.h"

namespace rookery {

/// Appends to a file of bounded size, and keeps two older ones beside it. A disk that is full or read-only
/// costs the lines and nothing else.
class LogFile {
public:
    static constexpr qint64 defaultSize = qint64{2} << 20;

    explicit LogFile(QString path, qint64 largestSize = defaultSize)
        : m_path(std::move(path)), m_largestSize(largestSize)
    {
    }

    void write(const LogEntry& entry) const;

private:
    void rotate() const;

    QString m_path;
    qint64 m_largestSize;
};

/// Where the logs and the history are kept.
QString dataFolder();

} // namespace rookery

#include "app/LogFile.h"

#include <QDir>
#include <QStandardPaths>

namespace rookery {

void LogFile::write(const LogEntry& entry) const
{
    const QFileInfo info(m_path);
    if (!info.exists())
        QDir().mkpath(info.path());
    else if (info.isFile() && info.size() >= m_largestSize)
        rotate();
    // Opened for each line, so that the file may be deleted or the disk mended at any time.
    QFile file(m_path);
    if (file.open(QIODevice::Append | QIODevice::Text, QFileDevice::ReadOwner | QFileDevice::WriteOwner))
        file.write((entry.time.toString("yyyy-MM-dd ") + entry.line() + '\n').toUtf8());
}

void LogFile::rotate() const
{
    QFile::remove(m_path + ".2");
    QFile::rename(m_path + ".1", m_path + ".2");
    QFile::rename(m_path, m_path + ".1");
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rookery";
}

} // namespace rookery

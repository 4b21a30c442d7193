#pragma once

#include <QFile>
#include <QString>

namespace rookery {

/// The one value in a file of /sys or /proc, or nothing if it cannot be read.
inline QString readSystemValue(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

} // namespace rookery

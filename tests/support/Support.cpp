#include "tests/support/Support.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QTimer>

namespace rookery::test {

void isolateEnvironment()
{
    qputenv("XDG_CONFIG_HOME", scratchPath("config").toUtf8());
    qputenv("XDG_DATA_HOME", scratchPath("data").toUtf8());
    qputenv("XDG_CACHE_HOME", BUILD_FOLDER "/cache");
    qputenv("OCL_ICD_VENDORS", "pocl.icd");
    qputenv("LC_ALL", "C.UTF-8");
}

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString dataPath(const QString& name)
{
    return DATA_FOLDER "/" + name;
}

QString certificatePath(const QString& name)
{
    return BUILD_FOLDER "/" + name;
}

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw Error("cannot write " + path);
    return path;
}

QList<QMap<QString, QString>> tableIn(const QString& path)
{
    QStringList lines = QString::fromUtf8(contentOf(path)).split('\n', Qt::SkipEmptyParts);
    if (lines.size() < 2)
        throw Error("no rows in " + path);
    const QStringList columns = lines.takeFirst().split('\t');
    QList<QMap<QString, QString>> rows;
    for (const QString& line : lines) {
        auto& row = rows.emplace_back();
        for (qsizetype i = 0; i < columns.size(); ++i)
            row[columns[i]] = line.section('\t', i, i);
    }
    return rows;
}

bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds limit)
{
    for (const QDeadlineTimer deadline(limit); !condition(); letPass(5ms)) {
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

void letPass(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

} // namespace rookery::test

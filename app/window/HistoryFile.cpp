#include "app/window/HistoryFile.h"

#include "app/text/TextFile.h"
#include "engine/work/Error.h"
#include "engine/work/Text.h"

#include <QFile>

namespace rookery {

History HistoryFile::load(QStringList& notices)
{
    constexpr qint64 largestFile = qint64{16} << 20;
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    try {
        return History::parse(file.read(largestFile));
    } catch (const NewerVersionError& error) {
        m_isProtected = true;
        notices << error.message() + ' ' + Text::tr("It is left as it is, and the charts start empty.");
    } catch (const Error& error) {
        const QString aside = m_path + ".damaged";
        QFile::remove(aside);
        file.rename(aside);
        notices << error.message() + ' ' +
                       Text::tr("It is kept as %1, and the charts start empty.").arg(quotedPath(aside));
    }
    return {};
}

void HistoryFile::save(const History& history)
{
    const QByteArray content = history.serialised();
    if (m_isProtected || qHash(content) == m_savedHash)
        return;
    try {
        writePrivateFile(m_path, content);
        m_savedHash = qHash(content);
    } catch (const Error&) {
        // The disk may have room again the next time.
    }
}

} // namespace rookery

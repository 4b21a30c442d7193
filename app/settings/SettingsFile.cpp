#include "app/settings/SettingsFile.h"

#include "app/import/Import.h"
#include "app/import/PeerConfig.h"
#include "app/settings/SettingsJson.h"
#include "app/text/EditedJson.h"
#include "app/text/TextFile.h"
#include "engine/work/Error.h"
#include "engine/work/Text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>

namespace rookery {

QString SettingsFile::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/rookery/settings.json";
}

SettingsFile::Loaded SettingsFile::read()
{
    const QString text = readTextFile(m_path);
    const auto sentence = [this](const InputError& error) {
        return Text::tr("The settings file %1 cannot be used: %2")
            .arg(quotedPath(m_path), asClause(error.message()) + '.');
    };
    try {
        const QJsonObject json = parseEditedJson(text);
        if (isPeerConfig(json)) {
            const Imported imported = importText(text);
            m_protection = Text::tr("%1 is another miner's file, which Rookery does not change.")
                               .arg(quotedPath(m_path));
            return {imported.settings, imported.notes()};
        }
        const ParsedSettings parsed = settingsFromJson(json);
        m_json = json;
        Loaded loaded{parsed.settings};
        for (const QString& key : parsed.unknownKeys)
            loaded.notices << Text::tr("The setting %1 is unknown, and has no effect.").arg(quoted(key));
        return loaded;
    } catch (const NewerVersionError& error) {
        throw NewerVersionError(sentence(error));
    } catch (const InputError& error) {
        throw InputError(sentence(error));
    }
}

SettingsFile::Loaded SettingsFile::openOrRecover()
{
    if (!QFileInfo::exists(m_path))
        return {};
    try {
        Loaded loaded = read();
        if (m_protection.isEmpty())
            keepGoodCopy();
        return loaded;
    } catch (const NewerVersionError& error) {
        m_protection = error.message();
        return {.notices = {error.message() + ' ' +
                            Text::tr("It is left as it is, and changes made now are not saved.")}};
    } catch (const InputError& error) {
        return recover(error.message());
    }
}

QString SettingsFile::pathAside(const QString& why) const
{
    return m_path + '.' + why + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmsszzz");
}

void SettingsFile::keepGoodCopy() const
{
    try {
        writePrivateFile(backupPath(), QJsonDocument(m_json).toJson());
    } catch (const Error&) {
        // A disk that refuses this will refuse the next save too, and that is reported.
    }
}

SettingsFile::Loaded SettingsFile::recover(const QString& damage)
{
    const QString aside = pathAside("damaged");
    if (!QFileInfo(m_path).isFile() || !QFileInfo(m_path).isReadable() || !QFile::rename(m_path, aside)) {
        m_protection = damage;
        return {.notices = {damage}};
    }
    const QString kept = damage + ' ' + Text::tr("It is kept as %1.").arg(quotedPath(aside)) + ' ';
    try {
        SettingsFile backup(backupPath());
        const Settings settings = backup.read().settings;
        m_json = backup.m_json;
        QFile::copy(backupPath(), m_path);
        return {settings, {kept + Text::tr("The last good settings are restored.")}};
    } catch (const InputError&) {
        return {.notices = {kept + Text::tr("There is no good copy, so Rookery starts afresh.")}};
    }
}

void SettingsFile::save(const Settings& settings)
{
    if (!m_protection.isEmpty())
        throw Error(m_protection);
    SettingsFile onDisk(m_path);
    try {
        onDisk.read();
    } catch (const NewerVersionError&) {
        throw;
    } catch (const InputError&) {
        onDisk.m_json = {{"damaged", true}};
    }
    if (onDisk.m_json != m_json)
        QFile::copy(m_path, pathAside("replaced"));

    const QJsonObject json = settingsToJson(settings, m_json);
    writePrivateFile(m_path, QJsonDocument(json).toJson());
    m_json = json;
    keepGoodCopy();
}

} // namespace rookery

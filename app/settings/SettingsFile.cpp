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
        if (m_protection.isEmpty() && !QFileInfo::exists(backupPath()))
            QFile::copy(m_path, backupPath());
        return loaded;
    } catch (const NewerVersionError& error) {
        m_protection = error.message();
        return {.notices = {error.message() + ' ' +
                            Text::tr("It is left as it is, and changes made now are not saved.")}};
    } catch (const InputError& error) {
        return recover(error.message());
    }
}

SettingsFile::Loaded SettingsFile::recover(const QString& damage)
{
    const QString aside = m_path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmsszzz");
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
    try {
        // A newer Rookery may have written the file since it was opened.
        if (m_protection.isEmpty())
            SettingsFile(m_path).read();
    } catch (const NewerVersionError& error) {
        m_protection = error.message();
    } catch (const InputError&) {
        // Missing or damaged, it holds nothing better than what is being saved.
    }
    if (!m_protection.isEmpty())
        throw Error(m_protection);
    const QByteArray content = QJsonDocument(settingsToJson(settings, m_json)).toJson();
    writePrivateFile(m_path, content);
    writePrivateFile(backupPath(), content);
}

} // namespace rookery

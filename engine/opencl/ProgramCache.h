#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QString>

#include <optional>

namespace rookery {

/// Compiled programs and tuning results on disk, each under a digest of everything that it depends on.
/// It never fails: an entry that is missing, damaged or cannot be written is simply not there.
class ProgramCache {
public:
    /// An empty folder name turns the cache off.
    explicit ProgramCache(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}

    static QString defaultFolder();

    std::optional<QByteArray> load(const QByteArrayList& key) const;
    void store(const QByteArrayList& key, const QByteArray& value) const;
    /// Drops what has not been used for months, such as programs for an earlier driver.
    void prune() const;

private:
    QString pathOf(const QByteArrayList& key) const;

    QString m_folder;
};

} // namespace rookery

#pragma once

#include <QDBusVariant>

namespace rookery::test {

/// The part of a desktop's settings portal that tells light from dark.
class FakePortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    // NOLINTNEXTLINE(readability-identifier-naming): the interface's own name.
    Q_SLOT QDBusVariant Read(const QString&, const QString& key) const
    {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(key == "color-scheme" ? colorScheme : 0U)));
    }

    uint colorScheme = 1;
};

} // namespace rookery::test

#pragma once

#include <QString>

#include <optional>

/// What the window needs from the desktop that Qt 6.4 does not give. Each system has its own file.
namespace rookery::desktop {

/// Asked of the desktop itself, never of Qt.
bool hasTray();

/// Nothing where the desktop does not tell.
std::optional<bool> prefersDark();

bool startsAtLogin();
/// With no command, Rookery no longer starts at login. Throws an Error.
void setLoginCommand(const QStringList& command);

} // namespace rookery::desktop

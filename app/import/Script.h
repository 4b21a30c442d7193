#pragma once

#include <QList>
#include <QString>

/// Reads a .bat or a .sh far enough to see its commands. Nothing is ever run.
namespace rookery {

struct Word {
    /// Without quotes, and with the script's variables filled in.
    QString text;
    /// A clause on why the shell might have made something else of it. Empty if it is certain.
    QString doubt{};
};

using ShellCommand = QList<Word>;

/// Every command but those that only set variables.
QList<ShellCommand> readScript(const QString& text);

} // namespace rookery

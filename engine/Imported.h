#pragma once

#include "engine/Settings.h"
#include "engine/work/Text.h"

namespace rookery {

/// What another miner's start line or config comes to.
struct Imported {
    /// The defaults, but for what the text sets.
    Settings settings{};
    /// Its flags and keys that have no effect, as printable text.
    QStringList ignored{};

    QStringList notes() const
    {
        return ignored.isEmpty()
                   ? QStringList()
                   : QStringList{Text::tr("Ignored: %1.").arg(printable(ignored.join(", "), 1000))};
    }
};

} // namespace rookery

#pragma once

#include "engine/host/Host.h"

#include <QLibrary>

namespace rookery {

/// The sensors of NVIDIA cards, through a library that comes with their driver.
class Nvml {
public:
    /// All unknown if the library or the card is not there.
    Sensors read(const QString& pciAddress);

private:
    template <typename... Arguments>
    bool call(const char* name, Arguments... arguments);

#ifdef Q_OS_WIN
    QLibrary m_library{"nvml"};
#else
    QLibrary m_library{"nvidia-ml", 1};
#endif
    bool m_isInitialised = false;
};

} // namespace rookery

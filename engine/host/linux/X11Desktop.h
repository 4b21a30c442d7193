#pragma once

#include <cstdint>
#include <optional>

struct xcb_connection_t;

namespace rookery {

/// What the X server knows of the user's activity. Without a server, nothing.
class X11Desktop {
public:
    X11Desktop();
    X11Desktop(const X11Desktop&) = delete;
    X11Desktop& operator=(const X11Desktop&) = delete;
    ~X11Desktop();

    std::optional<double> idleSeconds() const;
    bool isActiveWindowFullScreen() const;
    bool hasSystemTray() const;

private:
    xcb_connection_t* m_connection;
    std::uint32_t m_root = 0;
};

} // namespace rookery

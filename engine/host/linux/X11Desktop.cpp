#include "engine/host/linux/X11Desktop.h"

#include <xcb/screensaver.h>
#include <xcb/xcb.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <vector>

namespace rookery {
namespace {

/// Waits for a request's reply, which is null if the request failed.
template <typename Reply, typename Cookie>
auto await(xcb_connection_t* connection, Reply* (*receive)(xcb_connection_t*, Cookie, xcb_generic_error_t**),
           Cookie cookie)
{
    xcb_generic_error_t* error = nullptr;
    const auto release = [](void* memory) { std::free(memory); };
    std::unique_ptr<Reply, decltype(release)> reply(receive(connection, cookie, &error), release);
    release(error);
    return reply;
}

xcb_atom_t atomNamed(xcb_connection_t* connection, std::string_view name)
{
    const auto reply = await(connection, xcb_intern_atom_reply,
                             xcb_intern_atom(connection, 0, static_cast<uint16_t>(name.size()), name.data()));
    return reply ? reply->atom : 0;
}

std::vector<uint32_t> property(xcb_connection_t* connection, xcb_window_t window, std::string_view name)
{
    const auto reply =
        await(connection, xcb_get_property_reply,
              xcb_get_property(connection, 0, window, atomNamed(connection, name), XCB_ATOM_ANY, 0, 32));
    if (!reply || reply->format != 32)
        return {};
    const auto* values = static_cast<const uint32_t*>(xcb_get_property_value(reply.get()));
    return {values, values + reply->value_len};
}

} // namespace

X11Desktop::X11Desktop() : m_connection(xcb_connect(nullptr, nullptr))
{
    if (xcb_connection_has_error(m_connection) == 0)
        m_root = xcb_setup_roots_iterator(xcb_get_setup(m_connection)).data->root;
}

X11Desktop::~X11Desktop()
{
    xcb_disconnect(m_connection);
}

std::optional<double> X11Desktop::idleSeconds() const
{
    // Calling an extension that the server lacks would close the connection.
    const auto* extension = xcb_get_extension_data(m_connection, &xcb_screensaver_id);
    if (extension == nullptr || extension->present == 0)
        return std::nullopt;
    const auto reply = await(m_connection, xcb_screensaver_query_info_reply,
                             xcb_screensaver_query_info(m_connection, m_root));
    return reply ? std::optional(reply->ms_since_user_input / 1000.0) : std::nullopt;
}

bool X11Desktop::hasSystemTray() const
{
    const auto reply =
        await(m_connection, xcb_get_selection_owner_reply,
              xcb_get_selection_owner(m_connection, atomNamed(m_connection, "_NET_SYSTEM_TRAY_S0")));
    return reply && reply->owner != XCB_NONE;
}

bool X11Desktop::isActiveWindowFullScreen() const
{
    const auto active = property(m_connection, m_root, "_NET_ACTIVE_WINDOW");
    return !active.empty() && std::ranges::count(property(m_connection, active.front(), "_NET_WM_STATE"),
                                                 atomNamed(m_connection, "_NET_WM_STATE_FULLSCREEN")) != 0;
}

} // namespace rookery

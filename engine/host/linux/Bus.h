#pragma once

#include <QDBusConnection>
#include <QDBusMessage>

namespace rookery {

struct BusMethod {
    const char* service;
    const char* path;
    const char* interface;
    const char* name;
};

/// The reply's first value, or an invalid one. It starts no service, and waits half a second at most.
inline QVariant callBus(const QDBusConnection& bus, const BusMethod& method,
                        const QVariantList& arguments = {})
{
    auto message = QDBusMessage::createMethodCall(method.service, method.path, method.interface, method.name);
    message.setAutoStartService(false);
    message.setArguments(arguments);
    const QDBusMessage reply = bus.call(message, QDBus::Block, 500);
    return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0) : QVariant();
}

} // namespace rookery

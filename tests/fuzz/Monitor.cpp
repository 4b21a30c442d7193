#include "app/monitor/MonitorReplies.h"
#include "tests/fuzz/Fuzz.h"

#include <QJsonDocument>

namespace rookery {

void fuzz(const QByteArray& input)
{
    static const Snapshot snapshot{.devices = {DeviceStatus()}, .pools = {PoolStatus()}};
    monitor::isIncomplete(input);
    const QByteArray reply = monitor::reply(input, snapshot);
    require(reply.indexOf('\0') == reply.size() - 1 && reply.size() < 65'536);
    require(!reply.startsWith('{') || QJsonDocument::fromJson(reply.chopped(1)).isObject());
}

} // namespace rookery

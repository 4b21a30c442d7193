#include "engine/worker/Messages.h"

#include <QDataStream>
#include <QIODevice>

namespace rookery {
namespace {

using namespace worker;

// Each message's fields are listed once, for writing and for reading alike.
auto fieldsOf(Open& m)
{
    return std::tie(m.deviceKey, m.algorithms);
}
auto fieldsOf(Work& m)
{
    return std::tie(m.id, m.algorithm, m.header, m.target, m.firstNonce, m.nonceCount, m.replacesEarlier);
}
auto fieldsOf(Compile& m)
{
    return std::tie(m.deviceKey, m.stage.primitive, m.stage.input, m.variant.nvidiaCapability,
                    m.variant.amdInstructions, m.variant.threeInputLogic, m.variant.limitsRegisters,
                    m.variant.keepLoops);
}
auto fieldsOf(Compiled& m)
{
    return std::tie(m.binary);
}
auto fieldsOf(Settled& m)
{
    return std::tie(m.count);
}
auto fieldsOf(Pace& m)
{
    return std::tie(m.load);
}
auto fieldsOf(Progress& m)
{
    return std::tie(m.done, m.total);
}
auto fieldsOf(Ready& m)
{
    return std::tie(m.costs);
}
auto fieldsOf(Batch& m)
{
    return std::tie(m.workId, m.firstNonce, m.hashes, m.candidates);
}
auto fieldsOf(Notice& m)
{
    return std::tie(m.text);
}
auto fieldsOf(Failure& m)
{
    return std::tie(m.text);
}

auto fieldsOf(Devices& m)
{
    return std::tie(m.catalog.usable, m.catalog.unusable, m.catalog.emptyPlatforms, m.catalog.missingCards);
}

auto fieldsOf(DeviceInfo& d)
{
    return std::tie(d.key, d.name, d.kind, d.vendor, d.vendorName, d.platform, d.driver, d.openClVersion,
                    d.memoryBytes, d.computeUnits, d.pciAddress, d.uuid, d.hasDoublePrecision, d.obstacle);
}

/// Reads or writes a value, whichever the stream is open for.
template <typename Value>
void transfer(QDataStream& stream, Value& value)
{
    const bool isReading = stream.device()->isReadable();
    if constexpr (std::is_empty_v<Value>) {
        return;
    } else if constexpr (requires { fieldsOf(value); }) {
        std::apply([&stream](auto&... fields) { (transfer(stream, fields), ...); }, fieldsOf(value));
    } else if constexpr (std::is_same_v<Value, Header> || std::is_same_v<Value, Hash256>) {
        for (uint8_t& byte : value)
            transfer(stream, byte);
    } else if constexpr (std::is_same_v<Value, QList<DeviceInfo>>) {
        auto count = static_cast<quint16>(value.size());
        transfer(stream, count);
        value.resize(count);
        for (DeviceInfo& device : value)
            transfer(stream, device);
    } else if (isReading) {
        stream >> value;
    } else {
        stream << value;
    }
}

/// Tells our lines from whatever else may reach the pipe.
constexpr QByteArrayView marker = "rookery ";

template <typename Message>
QByteArray encodeAny(Message message)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << static_cast<quint8>(message.index());
    std::visit([&stream](auto& content) { transfer(stream, content); }, message);
    return marker.toByteArray() + bytes.toBase64() + '\n';
}

template <typename... Contents>
std::optional<std::variant<Contents...>> decodeAny(const QByteArray& line,
                                                   std::type_identity<std::variant<Contents...>>)
{
    if (!line.startsWith(marker))
        return std::nullopt;
    QDataStream stream(QByteArray::fromBase64(line.mid(marker.size())));
    quint8 index = 0;
    stream >> index;
    std::array blanks{std::variant<Contents...>(Contents{})...};
    if (index >= blanks.size())
        return std::nullopt;
    std::visit([&stream](auto& content) { transfer(stream, content); }, blanks[index]);
    return stream.status() == QDataStream::Ok && stream.atEnd() ? std::optional(blanks[index]) : std::nullopt;
}

} // namespace

QByteArray worker::encode(const Command& command)
{
    return encodeAny(command);
}

QByteArray worker::encode(const Report& report)
{
    return encodeAny(report);
}

std::optional<Command> worker::decodeCommand(const QByteArray& line)
{
    return decodeAny(line, std::type_identity<Command>());
}

std::optional<Report> worker::decodeReport(const QByteArray& line)
{
    return decodeAny(line, std::type_identity<Report>());
}

} // namespace rookery

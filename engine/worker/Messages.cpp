#include "engine/worker/Messages.h"

#include <QDataStream>
#include <QIODevice>

#include <utility>

namespace rookery {
namespace {

using namespace worker;

// Each message's fields are listed once, for writing and for reading alike.
auto fieldsOf(Open& m)
{
    return std::tie(m.deviceKey, m.kernels.isPortable, m.kernels.isLikeHomeCard);
}
auto fieldsOf(Assign& m)
{
    return std::tie(m.id, m.work, m.replacesEarlier, m.endsEarlier);
}
auto fieldsOf(Work& m)
{
    return std::tie(m.algorithm, m.puzzle, m.target, m.nonces);
}
auto fieldsOf(ChainPuzzle& m)
{
    return std::tie(m.header, m.order);
}
auto fieldsOf(DatasetPuzzle& m)
{
    return std::tie(m.headerHash, m.height, m.epoch.seedIndex, m.epoch.sizeIndex, m.epoch.cacheItems,
                    m.epoch.pages);
}
auto fieldsOf(NonceRange& m)
{
    return std::tie(m.first, m.count);
}
auto fieldsOf(Compile& m)
{
    return std::tie(m.source.name, m.source.text, m.source.options);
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
    return std::tie(m.step, m.done, m.total);
}
auto fieldsOf(Prepared& m)
{
    return std::tie(m.costs);
}
auto fieldsOf(Batch& m)
{
    return std::tie(m.assignment, m.nonces, m.threshold, m.candidates);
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
                    d.memoryBytes, d.computeUnits, d.pciAddress, d.uuid, d.hasDoublePrecision, d.obstacle,
                    d.chip, d.repeats);
}

template <typename Value>
void transfer(QDataStream& stream, Value& value);

template <typename... Contents>
void transferChoice(QDataStream& stream, std::variant<Contents...>& choice)
{
    auto index = static_cast<quint8>(choice.index());
    transfer(stream, index);
    const std::array blanks{std::variant<Contents...>(Contents{})...};
    if (index >= blanks.size())
        stream.setStatus(QDataStream::ReadCorruptData);
    else if (index != choice.index())
        choice = blanks[index];
    std::visit([&stream](auto& content) { transfer(stream, content); }, choice);
}

template <typename List>
void transferList(QDataStream& stream, List& list)
{
    auto count = static_cast<quint32>(list.size());
    transfer(stream, count);
    // Item by item, so that a damaged count allocates nothing.
    for (quint32 i = 0; i < count && stream.status() == QDataStream::Ok; ++i)
        transfer(stream, std::cmp_less(i, list.size()) ? list[i] : list.emplace_back());
}

/// Reads or writes a value, whichever the stream is open for.
template <typename Value>
void transfer(QDataStream& stream, Value& value)
{
    if constexpr (std::is_empty_v<Value>) {
        return;
    } else if constexpr (requires { fieldsOf(value); }) {
        std::apply([&stream](auto&... fields) { (transfer(stream, fields), ...); }, fieldsOf(value));
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        transferChoice(stream, value);
    } else if constexpr (requires { value.emplace_back(); }) {
        transferList(stream, value);
    } else if constexpr (std::is_same_v<Value, Header> || std::is_same_v<Value, Hash256>) {
        for (uint8_t& byte : value)
            transfer(stream, byte);
    } else if constexpr (std::is_same_v<Value, Target>) {
        Hash256 limit = value.bytes();
        transfer(stream, limit);
        value = Target(limit);
    } else if constexpr (std::is_same_v<Value, uint64_t> && !std::is_same_v<Value, quint64>) {
        quint64 number = value;
        transfer(stream, number);
        value = number;
    } else if (stream.device()->isReadable()) {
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
    transfer(stream, message);
    return marker.toByteArray() + bytes.toBase64() + '\n';
}

template <typename Message>
std::optional<Message> decodeAny(const QByteArray& line)
{
    if (!line.startsWith(marker))
        return std::nullopt;
    QDataStream stream(QByteArray::fromBase64(line.mid(marker.size())));
    Message message;
    transfer(stream, message);
    return stream.status() == QDataStream::Ok && stream.atEnd() ? std::optional(message) : std::nullopt;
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
    return decodeAny<Command>(line);
}

std::optional<Report> worker::decodeReport(const QByteArray& line)
{
    return decodeAny<Report>(line);
}

} // namespace rookery

#include "engine/work/Algorithm.h"

#include "engine/work/Error.h"
#include "engine/work/Text.h"

#include <set>

namespace rookery {
namespace {

using enum Primitive;

constexpr int digitCount = 16;

/// The digits of a little-endian number, most significant first.
Order orderFromBytes(const uint8_t* bytes)
{
    const auto number = loadLittle<uint64_t>(bytes);
    Order order;
    for (int shift = 60; shift >= 0; shift -= 4)
        order.push_back(static_cast<Primitive>((number >> shift) & 15));
    return order;
}

Order orderFromPreviousBlock(const Header& header)
{
    return orderFromBytes(&header[field::previousBlock]);
}

Order orderByShuffling(const Header& header)
{
    Order order;
    for (int digit = 0; digit < digitCount; ++digit)
        order.push_back(static_cast<Primitive>(digit));
    for (const Primitive digit : orderFromPreviousBlock(header)) {
        const auto moved = order.begin() + static_cast<int>(digit);
        std::rotate(order.begin(), moved, moved + 1);
    }
    return order;
}

Order orderFromTime(const Header& header)
{
    std::array<uint8_t, 4> period{};
    storeLittle(period.data(), loadLittle<uint32_t>(&header[field::time]) & 0xffffff80);
    return orderFromBytes(hash::sha256d(period).data());
}

/// X11, X13 and X15 are the first stages of X17, and Xevan is X17 twice.
Order x17Stages(size_t count)
{
    constexpr std::array x17{Blake, Bmw,  Groestl, Skein, Jh,     Keccak,    Luffa,  Cubehash, Shavite,
                             Simd,  Echo, Hamsi,   Fugue, Shabal, Whirlpool, Sha512, Haval};
    Order order;
    for (size_t i = 0; i < count; ++i)
        order.push_back(x17[i % x17.size()]);
    return order;
}

} // namespace

const std::vector<Algorithm>& algorithms()
{
    static const std::vector<Algorithm> table{
        {.name = "x16rt", .difficultyMultiplier = 256, .orderOfHeader = orderFromTime},
        {.name = "x16r", .difficultyMultiplier = 256, .orderOfHeader = orderFromPreviousBlock},
        {.name = "x16rv2",
         .difficultyMultiplier = 256,
         .orderOfHeader = orderFromPreviousBlock,
         .afterTiger = {Keccak, Luffa, Sha512}},
        {.name = "x16s", .difficultyMultiplier = 256, .orderOfHeader = orderByShuffling},
        {.name = "x11", .difficultyMultiplier = 1, .fixedOrder = x17Stages(11)},
        {.name = "x13", .difficultyMultiplier = 1, .fixedOrder = x17Stages(13)},
        {.name = "x15", .difficultyMultiplier = 1, .fixedOrder = x17Stages(15)},
        {.name = "x17", .difficultyMultiplier = 1, .fixedOrder = x17Stages(17)},
        {.name = "xevan",
         .difficultyMultiplier = 256,
         .fixedOrder = x17Stages(34),
         .laterInput = StageInput::PaddedDigest},
    };
    return table;
}

const Algorithm& algorithmNamed(const QString& name)
{
    QStringList names;
    for (const Algorithm& algorithm : algorithms()) {
        if (name.compare(algorithm.name, Qt::CaseInsensitive) == 0)
            return algorithm;
        names << algorithm.name;
    }
    if (QStringList{"kawpow", "rvn", "ravencoin"}.contains(name, Qt::CaseInsensitive))
        throw InputError(Text::tr("Ravencoin has used KawPow since 2020, which Rookery does not mine; the "
                                  "main coin of this family is Avian, with x16rt."));
    throw InputError(Text::tr("The algorithm %1 is not one of %2.").arg(quoted(name), names.join(", ")));
}

std::vector<Stage> Algorithm::stages(const Order& order) const
{
    std::vector<Stage> chain;
    const auto append = [&](Primitive primitive) {
        chain.push_back({primitive, chain.empty() ? StageInput::BlockHeader : laterInput});
    };
    for (const Primitive primitive : order) {
        if (std::ranges::count(afterTiger, primitive) != 0)
            append(Tiger);
        append(primitive);
    }
    return chain;
}

std::vector<Stage> Algorithm::possibleStages() const
{
    std::set<Stage> possible;
    for (int digit = 0; digit < digitCount; ++digit) {
        const auto chain = stages(orderVaries() ? Order(2, static_cast<Primitive>(digit)) : fixedOrder);
        possible.insert(chain.begin(), chain.end());
    }
    return {possible.begin(), possible.end()};
}

std::vector<Stage> stagesOfAllAlgorithms()
{
    std::set<Stage> all;
    for (const Algorithm& algorithm : algorithms())
        std::ranges::copy(algorithm.possibleStages(), std::inserter(all, all.end()));
    return {all.begin(), all.end()};
}

Hash256 Algorithm::hash(const Header& header) const
{
    return hashThrough(stages(order(header)), header);
}

double chainCost(const StageCosts& costs, const std::vector<Stage>& stages)
{
    double sum = 0;
    for (const Stage stage : stages)
        sum += costs.value(stage.name().c_str());
    return sum;
}

Hash256 hashThrough(const std::vector<Stage>& stages, const Header& header)
{
    hash::Digest digest{};
    for (const Stage& stage : stages)
        digest = stage.input == StageInput::BlockHeader ? stage.hash(header) : stage.hash(digest);
    return truncated(digest);
}

Hash256 truncated(const hash::Digest& digest)
{
    return littleWords<uint8_t, 32>(digest.data());
}

std::optional<Order> orderFromDigits(const QString& digits)
{
    auto bytes = fromHex<digitCount / 2>(digits);
    if (!bytes)
        return std::nullopt;
    std::ranges::reverse(*bytes);
    return orderFromBytes(bytes->data());
}

QString digitsOf(const Order& order)
{
    QString digits;
    for (const Primitive primitive : order)
        digits += QString::number(static_cast<int>(primitive), 16).toUpper();
    return digits;
}

} // namespace rookery

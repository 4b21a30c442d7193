#include "engine/ledger/LedgerEntries.h"

#include <QHash>

#include <algorithm>

namespace rookery {
namespace {

constexpr double joulesInKwh = 3.6e6;

using Figures = QList<std::optional<double>>;

/// The whole PC's figure, divided as the cards' own are, or evenly if one of them has none.
Figures dividedAmong(double whole, Figures cards)
{
    if (!std::ranges::all_of(cards, [](std::optional<double> own) { return own > 0; }))
        cards.fill(1);
    double sum = 0;
    for (const auto& own : cards)
        sum += own.value_or(0);
    for (auto& own : cards)
        own = whole * own.value_or(0) / sum;
    return cards;
}

/// By key, of those that mine or prepare to.
QMap<QString, std::optional<double>> wattsOfWorkingCards(const Snapshot& snapshot, double typedWatts)
{
    QStringList keys;
    Figures watts;
    for (const DeviceStatus& device : snapshot.devices) {
        if (device.state == DeviceState::Mining || device.state == DeviceState::Preparing) {
            keys << device.info.key;
            watts << device.sensors.watts;
        }
    }
    if (typedWatts > 0)
        watts = dividedAmong(typedWatts, watts);
    QMap<QString, std::optional<double>> byKey;
    for (qsizetype i = 0; i < keys.size(); ++i)
        byKey[keys[i]] = watts[i];
    return byKey;
}

LedgerRow blankRow(const QDate& date, const DeviceStatus& device, const Settings& settings)
{
    return {date,
            device.yield.coin,
            device.algorithm != nullptr ? device.algorithm->name : "",
            device.info.key,
            device.label.isEmpty() ? QString() : device.label + ": " + device.info.name,
            settings.currency};
}

/// A card is taken to have stayed as the earlier snapshot has it.
QList<LedgerRow> minedBetween(const Snapshot& before, const Snapshot& now, const Settings& settings)
{
    const double passed = secondsBetween(before.time, now.time).value_or(0);
    const auto wattsByKey = wattsOfWorkingCards(before, settings.typedWatts);
    QList<LedgerRow> rows;
    for (qsizetype i = 0; i < before.devices.size(); ++i) {
        const DeviceStatus& device = before.devices[i];
        const Tally& tally = now.devices[i].tally;
        const auto hashes = static_cast<double>(tally.hashes - device.tally.hashes);
        const auto shares = static_cast<double>(tally.shares.accepted - device.tally.shares.accepted);
        const auto watts = wattsByKey.value(device.info.key);
        if (device.state != DeviceState::Mining && !watts && hashes == 0 && shares == 0)
            continue;
        const auto times = [](std::optional<double> value, double factor) {
            return value ? std::optional(*value * factor) : std::nullopt;
        };
        const auto kwh = times(watts, passed / joulesInKwh);
        LedgerRow row = blankRow(before.time.date(), device, settings);
        row.seconds = device.state == DeviceState::Mining ? passed : 0;
        row.shares = {shares};
        row.kwh = Amount::of(kwh, row.seconds);
        row.cost = Amount::of(settings.pricePerKwh > 0 ? times(kwh, settings.pricePerKwh) : std::nullopt,
                              row.seconds);
        row.expectedCoins = Amount::of(times(device.yield.coinsPerHash(), hashes), row.seconds);
        rows << row;
    }
    return rows;
}

LedgerRow rowOfBlock(const FoundBlock& block, const Snapshot& snapshot, const Settings& settings)
{
    const auto finder = std::ranges::find(snapshot.devices, block.deviceKey,
                                          [](const DeviceStatus& device) { return device.info.key; });
    LedgerRow row = blankRow(
        block.time.toLocalTime().date(),
        finder != snapshot.devices.end() ? *finder : DeviceStatus{.info = {block.deviceKey}}, settings);
    row.coin = block.ticker;
    if (block.state == BlockState::Immature || block.state == BlockState::Matured) {
        row.blocks = 1;
        row.blockCoins = block.reward.value_or(0);
    }
    return row;
}

} // namespace

void LedgerEntries::add(const LedgerEntries& later)
{
    mined = summed(mined + later.mined);
    blocks.insert(later.blocks);
}

LedgerEntries entriesBetween(const Snapshot& before, const Snapshot& now, const Settings& settings)
{
    LedgerEntries entries;
    if (before.isRunning && !before.isPractice && before.run == now.run &&
        before.devices.size() == now.devices.size())
        entries.mined = minedBetween(before, now, settings);
    if (now.foundBlocks != before.foundBlocks) {
        QHash<QString, FoundBlock> earlier;
        for (const FoundBlock& block : before.foundBlocks)
            earlier[block.id] = block;
        for (const FoundBlock& block : now.foundBlocks) {
            // One more confirmation changes no row.
            const auto known = earlier.constFind(block.id);
            if (known == earlier.cend() || known->state != block.state || known->reward != block.reward)
                entries.blocks[block.id] = rowOfBlock(block, now, settings);
        }
    }
    return entries;
}

QList<LedgerRow> rowsBeforeLedger(const History& history)
{
    QList<LedgerRow> rows;
    // The coarsest buckets reach back furthest, and hold all that the others do.
    for (const HistoryBucket& bucket : history.buckets(History::Span::Week)) {
        if (!bucket.subject.isEmpty())
            continue;
        QMap<QString, DeviceRecord> cards = bucket.devices;
        cards.removeIf(
            [](QMap<QString, DeviceRecord>::iterator card) { return card->rate.weightedSum <= 0; });
        Figures joules;
        for (const DeviceRecord& card : cards)
            joules << card.watts.weightedSum;
        if (bucket.watts.weightedSum > 0)
            joules = dividedAmong(bucket.watts.weightedSum, joules);
        for (const auto& [key, card] : cards.asKeyValueRange()) {
            const double seconds =
                std::min(card.rate.seconds, bucket.seconds[static_cast<size_t>(TimeUse::Mining)]);
            const Amount unknown{0, seconds};
            const double kwh = joules.takeFirst().value_or(0) / joulesInKwh;
            rows << LedgerRow{.date = QDateTime::fromSecsSinceEpoch(bucket.start).date(),
                              .cardKey = key,
                              .seconds = seconds,
                              .shares = unknown,
                              .kwh = kwh > 0 ? Amount{kwh} : unknown,
                              .cost = unknown,
                              .expectedCoins = unknown};
        }
    }
    return summed(rows);
}

} // namespace rookery

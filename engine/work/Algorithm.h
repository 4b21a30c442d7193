#pragma once

#include "engine/work/Header.h"
#include "engine/work/Primitive.h"

#include <QMap>
#include <QString>

#include <optional>

namespace rookery {

using Order = std::vector<Primitive>;

/// A chain of hash functions. Everything that hashes, measures or shows one reads this description.
struct Algorithm {
    const char* name;
    /// What pools divide a share's work by.
    double difficultyMultiplier;
    /// Either the order is fixed, or each header has its own.
    Order fixedOrder{};
    Order (*orderOfHeader)(const Header&) = nullptr;
    /// Those functions whose input passes through Tiger first.
    Order afterTiger{};
    StageInput laterInput = StageInput::Digest;

    QString title() const { return QString(name).toUpper(); }
    bool orderVaries() const { return orderOfHeader != nullptr; }
    Order order(const Header& header) const { return orderVaries() ? orderOfHeader(header) : fixedOrder; }
    std::vector<Stage> stages(const Order& order) const;
    /// Every stage that some header needs, once each.
    std::vector<Stage> possibleStages() const;
    Hash256 hash(const Header& header) const;
};

const std::vector<Algorithm>& algorithms();
/// In any letter case. Throws an InputError that lists the names.
const Algorithm& algorithmNamed(const QString& name);

/// Every stage that some algorithm needs, once each.
std::vector<Stage> stagesOfAllAlgorithms();

/// Seconds for one hash on some device, by the name of the stage.
using StageCosts = QMap<QString, double>;
double chainCost(const StageCosts& costs, const std::vector<Stage>& stages);

Hash256 hashThrough(const std::vector<Stage>& stages, const Header& header);
Hash256 truncated(const hash::Digest& digest);

/// One hex digit for each of X16R's sixteen functions.
std::optional<Order> orderFromDigits(const QString& digits);
QString digitsOf(const Order& order);

} // namespace rookery

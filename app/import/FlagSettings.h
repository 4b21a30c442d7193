#pragma once

#include "app/import/PeerFlags.h"
#include "engine/Settings.h"

/// What flags mean for the settings. All of these throw an InputError that names the flag.
namespace rookery {

/// One pool for each URL, validated. A login or an algorithm that is given once serves them all.
QList<PoolSettings> poolsFromFlags(const QList<Flag>& flags);

/// Flags that name a pool replace the settings' pools. Without one, the others change each pool there is.
void applyFlags(const QList<Flag>& flags, Settings& settings);

/// A number within these bounds, with a decimal point in every locale.
double numberFrom(const QString& option, const QString& text, double lowest, double highest);
int wholeNumberFrom(const QString& option, const QString& text, int lowest, int highest);

/// Also takes the names that sgminer has for algorithms.
QString algorithmFrom(const QString& name);

} // namespace rookery

#pragma once

#include "engine/host/Host.h"
#include "engine/market/MarketOptions.h"
#include "engine/mining/ChoicePolicy.h"
#include "engine/worker/Supervisor.h"

namespace rookery {

/// What the program around the engine decides, and what tests shorten.
struct EngineOptions {
    worker::SupervisorOptions workers{};
    std::shared_ptr<Host> host = systemHost();
    /// Someone may be working at this PC, so automatic gentleness applies.
    bool isDesktop = false;
    bool logsProtocol = false;
    std::chrono::milliseconds hostInterval{2000};
    /// After this long, a pause also ends the worker, which frees the card's memory.
    std::chrono::milliseconds longPause{30'000};
    /// rookery-cli, for the self-test, the benchmark and the report.
    QString commandLineProgram{};
    /// For what outlasts the program, such as the ledger. Empty to keep nothing.
    QString dataFolder{};
    MarketOptions market{};
    ChoiceTimes choiceTimes{};
    /// How long trouble with a pool must last for a notification.
    std::chrono::milliseconds incidentPatience{60'000};
};

} // namespace rookery

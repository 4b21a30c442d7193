#pragma once

#include "engine/PausePolicy.h"
#include "engine/pool/PoolStatus.h"
#include "engine/work/Algorithm.h"
#include "engine/work/Log.h"

namespace rookery {

/// Hashes per second, over the last 5, 15 and 30 seconds.
struct RecentRates {
    double current = 0;
    double last15 = 0;
    double last30 = 0;
};

/// Since mining was started, for one device or for all.
struct Tally {
    qint64 hashes = 0;
    ShareCounts shares;
    qint64 hardwareErrors = 0;
    /// What the accepted shares stand for, in hashes and in the pools' own units.
    double acceptedHashes = 0;
    double acceptedDifficulty = 0;
    double bestShare = 0;
    RecentRates rates;

    Tally& operator+=(const Tally& other);
};

enum class DeviceState { Off, Idle, Preparing, WaitingForJob, Mining, Paused, Restarting, SetAside };

struct DeviceStatus {
    DeviceInfo info;
    /// As "GPU 0".
    QString label;
    bool isChosen = false;
    DeviceState state = DeviceState::Off;
    /// A sentence on its last fault, until it has recovered.
    QString problem;
    int kernelsBuilt = 0;
    int kernelCount = 0;
    Tally tally;
    Sensors sensors;
    /// The heat limit is on and its temperature can be read.
    bool isProtected = false;
    bool isGentle = false;
    /// Empty until measured.
    StageCosts stageCosts;
};

enum class Activity {
    Scanning,
    Stopped,
    Preparing,
    WaitingForPool,
    Mining,
    Paused,
    /// Every device in use is being restarted.
    Recovering,
    /// Started, but no device can mine until a person acts.
    Blocked,
    Stopping,
};

/// All that the engine knows at one moment. The window and the terminal are two views of it.
struct Snapshot {
    QDateTime time;
    Activity activity = Activity::Scanning;
    /// Always says what is happening and why.
    QString sentence;
    bool isRunning = false;
    bool isPractice = false;
    /// The last run ended because its time was up.
    bool reachedTimeLimit = false;
    /// Counts the starts, so that a view can tell a new tally from an old one.
    int run = 0;

    DeviceCatalog catalog;
    /// A sentence, if the devices could not be listed.
    QString scanProblem;
    /// In the order of catalog.usable.
    QList<DeviceStatus> devices;
    QList<PoolStatus> pools;
    /// Into `pools`, or -1.
    int activePool = -1;
    QList<PauseReason> pauses;

    /// Of the job in hand.
    const Algorithm* algorithm = nullptr;
    Order order;
    qint64 blocks = 0;

    Tally total;
    /// Since the first device was ready, without the time that the PC slept.
    double seconds = 0;
    /// The sum of what can be measured, or what the user typed while anything mines.
    std::optional<double> watts;
    std::optional<double> averageWatts;
    std::optional<double> peakCelsius;

    PowerSupply power;
    bool canSenseIdleness = false;
    bool canKeepAwake = false;

    double averageRate() const { return seconds > 0 ? static_cast<double>(total.hashes) / seconds : 0; }
    /// As the pool sees it, from accepted shares.
    double effectiveRate() const { return seconds > 0 ? total.acceptedHashes / seconds : 0; }
};

struct LogEntry {
    QDateTime time;
    Severity severity = Severity::Info;
    /// One line of printable text.
    QString text;

    QString line() const
    {
        return time.toString("HH:mm:ss ") + (severity >= Severity::Warning ? "! " : "  ") + text;
    }
};

} // namespace rookery

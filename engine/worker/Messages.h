#pragma once

#include "engine/opencl/DeviceCatalog.h"
#include "engine/opencl/KernelSource.h"
#include "engine/work/Algorithm.h"

#include <variant>

/// What the engine and a worker say to each other. Both are the same build, so the format may change freely.
namespace rookery::worker {

struct ListDevices {};

/// Opens the device and builds all that these algorithms need. Answered by Ready.
struct Open {
    QString deviceKey;
    QStringList algorithms;
};

/// Asked of a helper by a worker. Answered by Compiled.
struct Compile {
    QString deviceKey;
    Stage stage{};
    Variant variant;
};

struct Work {
    qint64 id = 0;
    QString algorithm;
    Header header{};
    Hash256 target{};
    uint32_t firstNonce = 0;
    uint32_t nonceCount = 0;
    /// Otherwise it follows the work in hand.
    bool replacesEarlier = true;
};

/// Drops the work in hand.
struct Rest {};

/// So many candidates have been dealt with. A worker waits while too many have not.
struct Settled {
    qint64 count = 0;
};

struct Pace {
    /// The part of the time that the device works. Below 1, batches are short too.
    double load = 1;

    bool operator==(const Pace&) const = default;
};

using Command = std::variant<ListDevices, Open, Compile, Work, Rest, Settled, Pace>;

struct Devices {
    DeviceCatalog catalog;
};

struct Progress {
    int done = 0;
    int total = 0;
};

struct Ready {
    StageCosts costs;
};

struct Compiled {
    QByteArray binary;
};

struct Batch {
    qint64 workId = 0;
    uint32_t firstNonce = 0;
    uint32_t hashes = 0;
    QList<uint32_t> candidates;
};

/// The work in hand is nearly used up.
struct WantWork {};

/// Sent while the worker is idle, or is computing in a compiler, but never on behalf of a stuck device.
struct Alive {};

struct Notice {
    QString text;
};

/// The worker's last words.
struct Failure {
    QString text;
};

using Report = std::variant<Devices, Progress, Ready, Compiled, Batch, WantWork, Alive, Notice, Failure>;

/// Each message is one line. Decoding gives nothing for a line that is none.
QByteArray encode(const Command& command);
QByteArray encode(const Report& report);
std::optional<Command> decodeCommand(const QByteArray& line);
std::optional<Report> decodeReport(const QByteArray& line);

} // namespace rookery::worker

#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace rookery {

/// What an option sets, however it is spelt.
enum class Setting {
    Url,
    /// One that may hold the login, with percent escapes and backticks.
    EscapedUrl,
    Port,
    User,
    Password,
    UserAndPassword,
    CoinbaseAddress,
    Cookie,
    Algorithm,
    /// Also names the algorithm.
    Coin,
    Profile,
    /// What the program mines if nothing names an algorithm.
    ImpliedAlgorithm,
    Worker,
    Tls,
    Fingerprint,
    Multiplier,
    DifficultyDivisor,
    DifficultyFactor,
    PauseCelsius,
    ResumeCelsius,
    ApiListen,
    ApiPort,
    ApiAddress,
    Config,
    Proxy,
    FollowRedirects,
    PoolTimeout,
    PoolFee,
    TimeLimit,
    GentleLoad,
    PowerLimit,
    PaceOnly,
    MemoryCelsius,
    Webhook,
    LogFile,
    LogProtocol,
    Practice,
    PracticeIfNew,
    StartMining,
    StartInTray,
    Devices,
    PortableKernels,
    LikeHomeCard,
    Retune,
    Thorough,
    Stages,
    HashOrder,
    Height,
    Seconds,
    LedgerPeriod,
    InProcess,
    Json,
    Quiet,
    Verbose,
    RunBenchmark,
    ShowDevices,
    ShowHelp,
    ShowVersion,
    /// Has no effect, as with the login for a second coin, and its value is never shown.
    Withheld,
    /// Another miner's tuning and the like, which Rookery does by itself or not at all.
    Ignored,
};

enum class Takes {
    NoValue,
    Value,
    /// Every word up to the next flag.
    Values,
    Number,
    /// A number, or a word such as "on", if one follows.
    OptionalSwitch,
    /// Every word up to a flag that ends in "_end".
    Section,
};

enum class Program { CommandLine, Window, Both };

/// One of ours, or of another miner's, for which the help, program and commands do not matter.
struct Option {
    /// With their hyphens.
    QStringList names;
    QString valueName{};
    QString help{};
    Program program = Program::CommandLine;
    /// Those of rookery-cli that it applies to, or none for all.
    QStringList commands{};
    Setting sets = Setting::Ignored;
    Takes takes = valueName.isEmpty() ? Takes::NoValue : Takes::Value;
    /// Other miners have it too. So import reads it, and no command refuses it: a whole start line may stand
    /// beside --benchmark.
    bool isImported = false;
    /// For a flag of one backup pool alone, that pool's number from 1.
    int backup = 0;
    /// Unless its value matches, the name does not mean this option.
    QRegularExpression valueForm{};
    /// Matches each value in a list, or the part of a value that counts.
    std::optional<QRegularExpression> pieces{};

    QString longName() const { return names.filter("--").first(); }
};

struct Command {
    QString name;
    QStringList operands{};
    QString help;
};

/// In `Option::commands`, for a command line that names no command.
inline const QString miningCommand = "mine";

const QList<Option>& optionsOf(Program program);
const QList<Command>& commands();

} // namespace rookery

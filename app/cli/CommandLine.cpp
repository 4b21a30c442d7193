#include "app/cli/CommandLine.h"

#include "app/cli/ProfileChoice.h"
#include "app/import/FlagSettings.h"
#include "app/import/NodeFlags.h"
#include "app/import/Refusals.h"
#include "app/options/OptionParser.h"
#include "app/storage/SettingsFile.h"
#include "app/text/Numbers.h"
#include "engine/base/Error.h"
#include "engine/status/Imported.h"
#include "engine/status/Webhook.h"

#include <QFileInfo>
#include <QHostAddress>
#include <QRegularExpression>

namespace rookery::cli {
namespace {

/// A word that is not understood may be a password, so it is named only if it is a flag.
QString nameOfStray(const CommandLine& line, const std::function<bool(const QString&)>& isIt)
{
    for (const auto& [position, word] : line.shared.rest.asKeyValueRange()) {
        if (isIt(word.text))
            return nameOrPosition(word.text, position);
    }
    return Text::tr("an argument");
}

QString nameOfUnknown(const QString& name, const CommandLine& line)
{
    // The parser takes "-abc" for three options.
    const auto holdsIt = [&name](const QString& word) {
        return word.startsWith("--") ? word.section('=', 0, 0) == "--" + name
                                     : word.startsWith('-') && word.contains(name);
    };
    return nameOfStray(line, holdsIt);
}

void readCommand(const OptionParser& parser, CommandLine& line)
{
    line.operands = parser.positionalArguments();
    if (parser.has(Setting::ShowHelp) || parser.has(Setting::ShowVersion)) {
        line.command = parser.has(Setting::ShowHelp) ? "help" : "version";
        return;
    }
    line.command = parser.has(Setting::ShowDevices)    ? "devices"
                   : parser.has(Setting::RunBenchmark) ? "benchmark"
                                                       : "";
    if (line.command.isEmpty() && !line.operands.isEmpty())
        line.command = line.operands.takeFirst();

    const auto command = std::ranges::find(commands(), line.command, &Command::name);
    const bool isListed = command != commands().end();
    const auto nameOf = [&line](const QString& operand) {
        static const QRegularExpression commandLike("^[a-z-]+$");
        const bool isMistypedCommand =
            operand == line.shared.rest.value(1).text && operand.contains(commandLike);
        return isMistypedCommand
                   ? quoted(operand)
                   : nameOfStray(line, [&operand](const QString& word) { return word == operand; });
    };
    if (!isListed && !line.command.isEmpty())
        throw InputError(
            Text::tr("There is no such command as %1; see rookery-cli --help.").arg(nameOf(line.command)));
    if (line.operands.size() > (isListed ? command->operands.size() : 0))
        throw InputError(
            Text::tr("There are too many arguments: %1 is not expected.").arg(nameOf(line.operands.last())));
    for (const Option& option : optionsOf(Program::CommandLine)) {
        if (!option.isImported && parser.has(option.sets) && !option.commands.isEmpty() &&
            !option.commands.contains(isListed ? line.command : miningCommand)) {
            throw InputError(
                Text::tr("The option %1 does not apply to %2.")
                    .arg(option.longName(), line.command.isEmpty() ? Text::tr("mining") : line.command));
        }
    }
}

void readLimits(const OptionParser& parser, CommandLine& line)
{
    if (parser.has(Setting::MemoryCelsius))
        line.memoryCelsius =
            wholeNumberFrom(parser.nameOf(Setting::MemoryCelsius), parser.text(Setting::MemoryCelsius),
                            bounds::lowestCelsius + 1, bounds::highestCelsius);
    if (parser.has(Setting::PowerLimit)) {
        for (const QString& watts : parser.text(Setting::PowerLimit).split(','))
            line.powerLimits << (watts == "0"
                                     ? 0
                                     : wholeNumberFrom(parser.nameOf(Setting::PowerLimit), watts,
                                                       bounds::lowestPowerLimit, bounds::highestPowerLimit));
    }
    line.pacesOnly = parser.has(Setting::PaceOnly);
}

/// A limit on the command line holds for every card, also for one that has its own in the settings.
void applyLimits(const CommandLine& line, Settings& settings)
{
    for (CardLimits& own : settings.cardLimits) {
        if (!line.powerLimits.isEmpty())
            own.watts = 0;
        if (line.valueOf(Setting::PauseCelsius))
            own.celsius = 0;
        if (line.memoryCelsius)
            own.memoryCelsius = 0;
    }
    if (!line.powerLimits.isEmpty())
        settings.powerLimitWatts = line.powerLimits.size() == 1 ? line.powerLimits.first() : 0;
    if (line.memoryCelsius) {
        settings.pause.limitsHeat = true;
        settings.pause.memoryCelsius = *line.memoryCelsius;
    }
    settings.pacesOnly |= line.pacesOnly;
}

void readValues(const OptionParser& parser, CommandLine& line)
{
    constexpr double longestSeconds = 1e9;
    const auto decimal = [&parser](Setting setting, double lowest, double highest) {
        return numberFrom(parser.nameOf(setting), parser.text(setting), lowest, highest);
    };
    if (parser.has(Setting::Devices)) {
        line.devices.emplace();
        for (const QString& number : parser.texts(Setting::Devices).join(',').split(','))
            line.devices->append(wholeNumberFrom("-d", number, 0, 999));
    }
    if (parser.has(Setting::TimeLimit))
        line.timeLimit = decimal(Setting::TimeLimit, 0.001, longestSeconds);
    if (parser.has(Setting::Seconds))
        line.seconds = decimal(Setting::Seconds, 0.001, longestSeconds);
    if (parser.has(Setting::PoolTimeout))
        line.poolTimeoutSeconds = qCeil(decimal(Setting::PoolTimeout, 0.1, bounds::poolTimeoutSeconds));
    if (parser.has(Setting::PoolFee))
        line.poolFeePercent = decimal(Setting::PoolFee, 0, PoolSettings::highestFeePercent);
    if (parser.has(Setting::GentleLoad))
        line.gentleLoadPercent =
            wholeNumberFrom(parser.nameOf(Setting::GentleLoad), parser.text(Setting::GentleLoad),
                            bounds::lowestLoadPercent, bounds::highestLoadPercent);
    if (parser.has(Setting::HashOrder)) {
        const auto order = orderFromDigits(parser.text(Setting::HashOrder));
        if (!order)
            throw InputError(Text::tr("The value %1 of --order is not 16 hex digits.")
                                 .arg(quoted(parser.text(Setting::HashOrder))));
        for (const Primitive digit : *order)
            line.benchmarkChoice.order.push_back(static_cast<uint8_t>(digit));
    }
    if (parser.has(Setting::Height))
        line.benchmarkChoice.height =
            wholeNumberFrom(parser.nameOf(Setting::Height), parser.text(Setting::Height), 0, INT_MAX);
    if (parser.has(Setting::LedgerPeriod)) {
        const qsizetype period =
            QStringList{"day", "month", "year"}.indexOf(parser.text(Setting::LedgerPeriod).toLower());
        if (period < 0)
            throw InputError(Text::tr("The value %1 of --by is not day, month or year.")
                                 .arg(quoted(parser.text(Setting::LedgerPeriod))));
        line.period = static_cast<Period>(period);
    }
    line.apiAddress = parser.text(Setting::ApiAddress);
    if (parser.has(Setting::ApiAddress) && QHostAddress(line.apiAddress).isNull())
        throw InputError(
            Text::tr("The value %1 of --api-address is not an IP address.").arg(quoted(line.apiAddress)));
    line.logFile = parser.text(Setting::LogFile);
    if (parser.has(Setting::Webhook))
        line.webhook = validatedWebhook(parser.text(Setting::Webhook));
}

} // namespace

std::optional<QString> CommandLine::valueOf(Setting setting) const
{
    const auto flag = std::find_if(shared.flags.rbegin(), shared.flags.rend(),
                                   [setting](const Flag& f) { return f.sets == setting; });
    return flag == shared.flags.rend() ? std::nullopt : std::optional(flag->value.text);
}

QList<const Algorithm*> CommandLine::algorithmsToTest() const
{
    QList<const Algorithm*> chosen;
    for (const Algorithm& one : algorithms()) {
        if (algorithm == nullptr || algorithm == &one)
            chosen << &one;
    }
    return chosen;
}

CommandLine parseCommandLine(const QStringList& arguments)
{
    ShellCommand words;
    for (const QString& argument : arguments)
        words << Word{argument};
    // The other miners have their own uses for our flags, such as -c and -d.
    const Miner miner = minerWithTelltale(words);
    CommandLine line{.shared = readPeerFlags(words, miner.flagsWorkAnywhere ? miner : Miner())};

    OptionParser parser(Program::CommandLine);
    QStringList own{"rookery-cli"};
    for (const Word& word : line.shared.rest)
        own << word.text;
    if (!parser.parse(own)) {
        const QString unknown = parser.unknownOptionNames().value(0);
        if (unknown.isEmpty())
            throw InputError(printable(parser.errorText()));
        throw InputError(Text::tr("There is no such option as %1; see rookery-cli --help.")
                             .arg(nameOfUnknown(unknown, line)));
    }
    readCommand(parser, line);
    readValues(parser, line);
    readLimits(parser, line);
    line.json = parser.has(Setting::Json);
    line.quiet = parser.has(Setting::Quiet);
    line.verbose = parser.has(Setting::Verbose);
    line.logsProtocol = parser.has(Setting::LogProtocol);
    line.inProcess = parser.has(Setting::InProcess);
    line.practice = parser.has(Setting::Practice);
    line.followsRedirects = parser.has(Setting::FollowRedirects);
    line.kernels = {parser.has(Setting::PortableKernels), parser.has(Setting::LikeHomeCard)};
    line.retunes = parser.has(Setting::Retune);
    line.thorough = parser.has(Setting::Thorough);
    line.stages = parser.has(Setting::Stages);
    if (const auto name = line.valueOf(Setting::Algorithm))
        line.algorithm = &algorithmNamed(algorithmFrom(*name));
    else if (const auto coin = line.valueOf(Setting::Coin))
        line.algorithm = &algorithmNamed(algorithmOfCoin(*coin));
    if (parser.has(Setting::Profile))
        line.profile = parser.text(Setting::Profile);
    if (line.practice && line.valueOf(Setting::Url))
        throw InputError(Text::tr("The options --practice and -o exclude each other."));
    if (line.profile && (line.practice || line.valueOf(Setting::Url)))
        throw InputError(
            Text::tr("The option --profile mines saved pools, so it excludes -o and --practice."));
    return line;
}

ChosenSettings settingsFor(const CommandLine& line)
{
    ChosenSettings chosen;
    const auto named = line.valueOf(Setting::Config);
    if (named || QFileInfo::exists(SettingsFile::defaultPath())) {
        const auto loaded = SettingsFile(named.value_or(SettingsFile::defaultPath())).read();
        chosen = {loaded.settings, loaded.notices};
    }
    Settings& settings = chosen.settings;
    keepProfilesToMine(line, settings);
    applyFlags(line.shared.flags, settings);
    chosen.notices << Imported{.ignored =
                                   line.shared.ignored + unusedNodeFlags(line.shared.flags, settings.pools)}
                          .notes();

    settings.poolTimeoutSeconds = line.poolTimeoutSeconds.value_or(settings.poolTimeoutSeconds);
    if (line.gentleLoadPercent) {
        settings.gentleness = Gentleness::Always;
        settings.gentleLoadPercent = *line.gentleLoadPercent;
    }
    applyLimits(line, settings);
    settings.webhook = line.webhook.value_or(settings.webhook);
    if (!line.apiAddress.isEmpty())
        settings.apiAddress = line.apiAddress;
    for (PoolSettings& pool : settings.pools) {
        pool.followsRedirectsAnywhere |= line.followsRedirects;
        pool.feePercent = line.poolFeePercent.value_or(pool.feePercent);
    }
    return chosen;
}

void chooseDevices(const CommandLine& line, const DeviceCatalog& catalog, Settings& settings)
{
    if (!line.devices)
        return;
    for (const int number : *line.devices) {
        if (number >= catalog.usable.size())
            throw InputError(
                Text::tr("There is no device %1 for -d; rookery-cli devices lists them.").arg(number));
    }
    for (int number = 0; number < catalog.usable.size(); ++number)
        settings.devices[catalog.usable[number].key] = line.devices->contains(number);
}

void assignPowerLimits(const CommandLine& line, const DeviceCatalog& catalog, Settings& settings)
{
    if (line.powerLimits.size() < 2)
        return;
    QList<int> numbers = line.devices.value_or(QList<int>());
    for (int number = 0; !line.devices && number < catalog.usable.size(); ++number) {
        if (isChosen(catalog.usable[number], catalog, settings.devices, line.practice))
            numbers << number;
    }
    if (numbers.size() != line.powerLimits.size())
        throw InputError(
            Text::tr("The option --power-limit has %1 figures, but the number of devices in use is "
                     "%2; give one for all, or one for each.")
                .arg(line.powerLimits.size())
                .arg(numbers.size()));
    for (qsizetype i = 0; i < numbers.size(); ++i)
        settings.cardLimits[catalog.usable[numbers[i]].key].watts = line.powerLimits[i];
}

} // namespace rookery::cli

#include "app/cli/Commands.h"
#include "app/cli/OfflineDevice.h"
#include "engine/work/Error.h"
#include "engine/work/Text.h"

#include <QTextStream>

namespace rookery::cli {
namespace {

class Hasher {
public:
    explicit Hasher(const CommandLine& line) : m_line(line)
    {
        if (line.devices && line.devices->size() > 1)
            throw InputError(Text::tr("The hash command takes one device with -d."));
    }

    void printDigest(const QStringList& words)
    {
        if (words.size() != 2)
            throw InputError(
                Text::tr("An algorithm and a header in hex are expected, as in: hash x16r HEX."));
        const Algorithm& algorithm = algorithmNamed(words[0]);
        const auto header = fromHex<sizeof(Header)>(words[1]);
        if (!header)
            throw InputError(Text::tr("The header %1 is not 160 hex digits.").arg(quoted(words[1])));
        const QString digest =
            toHex(m_line.devices ? hashOnDevice(algorithm, *header) : algorithm.hash(*header));
        if (m_line.json)
            print(QJsonObject{{"algorithm", algorithm.name}, {"digest", digest}});
        else
            print(digest);
    }

private:
    Hash256 hashOnDevice(const Algorithm& algorithm, const Header& header)
    {
        if (!m_device)
            m_device.emplace(m_line, offlineDevices(m_line).first());
        const auto stages = algorithm.stages(algorithm.order(header));
        m_device->kernels().prepare(stages);
        Lane lane(m_device->device(), 1);
        lane.run(m_device->kernels().chain(stages), {header, loadLittle<uint32_t>(&header[field::nonce]), 1});
        return truncated(lane.digests(1).front());
    }

    const CommandLine& m_line;
    std::optional<OfflineDevice> m_device;
};

} // namespace

ExitStatus hashHeaders(const CommandLine& line)
{
    Hasher hasher(line);
    if (line.operands != QStringList{"-"}) {
        hasher.printDigest(line.operands);
        return Done;
    }
    constexpr qint64 longestLine = 4096;
    QTextStream input(stdin);
    QString text;
    for (qint64 number = 1; input.readLineInto(&text, longestLine); ++number) {
        try {
            if (text.size() == longestLine)
                throw InputError(Text::tr("It is longer than the limit of %1 characters.").arg(longestLine));
            if (!text.trimmed().isEmpty())
                hasher.printDigest(text.simplified().split(' '));
        } catch (const InputError& error) {
            throw InputError(Text::tr("Line %1: %2.").arg(number).arg(asClause(error.message())));
        }
    }
    return Done;
}

} // namespace rookery::cli

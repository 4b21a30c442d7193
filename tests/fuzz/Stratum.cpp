#include "engine/pool/Limits.h"
#include "engine/pool/LineReader.h"
#include "engine/pool/StratumMessages.h"
#include "engine/work/Target.h"
#include "tests/fuzz/Fuzz.h"

namespace rookery {
namespace {

void check(const QByteArray& line)
{
    const stratum::Message message = stratum::parse(line);
    require(message.answer.isEmpty() || message.answer.count('\n') == 1);
    if (const auto* notify = std::get_if<stratum::Notify>(&message.content)) {
        const auto again =
            stratum::parse(stratum::call({}, "mining.notify", stratum::notifyParams(notify->job, true)));
        require(std::get<stratum::Notify>(again.content).job.header({}) == notify->job.header({}));
    } else if (const auto* reply = std::get_if<stratum::Reply>(&message.content)) {
        stratum::parseSubscription(reply->result);
        require(isPlain(reply->errorText));
    } else if (const auto* difficulty = std::get_if<stratum::SetDifficulty>(&message.content)) {
        require(Target::fromDifficulty(difficulty->difficulty, 256).expectedHashes() >= 1);
    } else if (const auto* shown = std::get_if<stratum::ShowMessage>(&message.content)) {
        require(isPlain(shown->text));
    }
}

} // namespace

void fuzz(const QByteArray& input)
{
    LineReader reader(limits::lineBytes);
    reader.append(input + '\n');
    while (const auto line = reader.next())
        check(*line);
}

} // namespace rookery

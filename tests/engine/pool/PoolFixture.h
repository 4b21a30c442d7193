#pragma once

#include "engine/pool/StratumClient.h"
#include "engine/work/Algorithm.h"
#include "tests/support/Support.h"

namespace rookery::test {

/// Searches on the CPU for the client's next share.
inline Share findShare(StratumClient& client)
{
    const SearchRange range = present(client.takeRange());
    Share share{present(client.ticket()), range.extranonce2, range.firstNonce};
    const Target target =
        Target::fromDifficulty(share.ticket.difficulty, client.settings().effectiveMultiplier());
    for (const Header header = share.ticket.job->header(range.extranonce2);; ++share.nonce) {
        share.digest = algorithmNamed(client.settings().algorithm).hash(withNonce(header, share.nonce));
        if (target.isMetBy(share.digest))
            return share;
    }
}

inline ShareOutcome outcomeOf(StratumClient& client, const Share& share)
{
    const auto outcome = std::make_shared<std::optional<ShareOutcome>>();
    client.submit(share, [outcome](const ShareOutcome& result) { *outcome = result; });
    EXPECT_TRUE(eventually([&] { return outcome->has_value(); }));
    return present(*outcome);
}

} // namespace rookery::test

#pragma once

#include "engine/work/Header.h"

#include <QString>

#include <optional>

namespace rookery {

/// A block to be completed, as a pool describes it.
struct Job {
    QString id;
    /// In the header's byte order.
    Hash256 previousBlock{};
    Bytes coinbaseStart;
    Bytes coinbaseEnd;
    std::vector<Hash256> merkleBranch;
    uint32_t version = 0;
    uint32_t bits = 0;
    uint32_t time = 0;
    /// The connection's share of the coinbase when the job came.
    Bytes extranonce1;
    size_t extranonce2Size = 0;

    /// With a nonce of zero.
    Header header(ByteView extranonce2) const;

    bool operator==(const Job&) const = default;
};

struct SearchRange {
    Bytes extranonce2;
    uint32_t firstNonce = 0;
    uint32_t nonceCount = 0;
};

/// Hands out the ranges of a connection's jobs, so that no header is searched twice, by any device.
class SearchSpace {
public:
    /// A job that gives the same headers as the one before continues where that one stopped.
    void setJob(const Job& job);
    /// Nothing once the job is used up.
    std::optional<SearchRange> takeRange();

private:
    Header m_identity{};
    size_t m_extranonce2Size = 0;
    /// Never reset, so that even a job that returns after others starts on fresh ranges.
    uint64_t m_nextRange = 0;
    uint64_t m_takenFromJob = 0;
};

} // namespace rookery

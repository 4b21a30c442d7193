#include "engine/work/Job.h"

#include "engine/hash/Primitives.h"

#include <algorithm>

namespace rookery {
namespace {

/// Each extranonce2 is split, so that many devices can share a job that has only one.
constexpr uint64_t rangesPerHeader = 16;
constexpr uint32_t noncesPerRange = (uint64_t{1} << 32) / rangesPerHeader;

Hash256 hashOfParts(std::initializer_list<ByteView> parts)
{
    Bytes joined;
    for (const ByteView part : parts)
        joined.insert(joined.end(), part.begin(), part.end());
    return hash::sha256d(joined);
}

} // namespace

Header Job::header(ByteView extranonce2) const
{
    Hash256 root = hashOfParts({coinbaseStart, extranonce1, extranonce2, coinbaseEnd});
    for (const Hash256& sibling : merkleBranch)
        root = hashOfParts({root, sibling});

    Header header{};
    storeLittle(&header[field::version], version);
    std::ranges::copy(previousBlock, &header[field::previousBlock]);
    std::ranges::copy(root, &header[field::merkleRoot]);
    storeLittle(&header[field::time], time);
    storeLittle(&header[field::bits], bits);
    return header;
}

void SearchSpace::setJob(const Job& job)
{
    const Header identity = job.header(Bytes(job.extranonce2Size));
    if (identity != m_identity)
        m_takenFromJob = 0;
    m_identity = identity;
    m_extranonce2Size = job.extranonce2Size;
}

std::optional<SearchRange> SearchSpace::takeRange()
{
    const size_t counterBytes = std::min<size_t>(m_extranonce2Size, 7);
    if (m_takenFromJob == rangesPerHeader << (8 * counterBytes))
        return std::nullopt;
    ++m_takenFromJob;
    const uint64_t range = m_nextRange++;

    Bytes extranonce2(sizeof(range));
    storeLittle(extranonce2.data(), range / rangesPerHeader);
    extranonce2.resize(m_extranonce2Size);
    return SearchRange{.extranonce2 = extranonce2,
                       .firstNonce = static_cast<uint32_t>(range % rangesPerHeader) * noncesPerRange,
                       .nonceCount = noncesPerRange};
}

} // namespace rookery

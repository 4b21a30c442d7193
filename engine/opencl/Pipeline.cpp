#include "engine/opencl/Pipeline.h"

#include "engine/base/Error.h"
#include "engine/base/Text.h"
#include "engine/host/Alarm.h"

#include <algorithm>
#include <utility>

namespace rookery {

bool Pipeline::wantsBatch() const
{
    if (m_running.size() != 1)
        return isIdle();
    const Running& batch = m_running.front();
    return batch.isAbandoned ||
           m_sizer.isHalfDone(batch.predictedSeconds, batch.secondsUsed + unchargedSeconds(Clock::now()));
}

double Pipeline::secondsPerHash(const Work& work) const
{
    return m_searcher.secondsPerHash(work) * m_sizer.slowdown();
}

void Pipeline::launch(Work& work, qint64 id)
{
    chargeElapsedTime();
    const double cost = m_searcher.secondsPerHash(work);
    const auto count =
        static_cast<uint32_t>(std::min<uint64_t>(m_sizer.size(cost, work.target), work.nonces.count));
    const size_t number = isIdle() ? 0 : 1 - m_running.front().laneNumber;
    Lane& lane = m_searcher.launch(number, work, count, work.target.topBits());
    m_running.push_back(
        {number, &lane, {id, work.target.topBits(), {work.nonces.first, count}}, count * cost});
    work.nonces = {work.nonces.first + count, work.nonces.count - count};
}

void Pipeline::abandon()
{
    for (Running& batch : m_running) {
        if (!std::exchange(batch.isAbandoned, true))
            batch.lane->abandon();
    }
}

std::optional<BatchResult> Pipeline::collect()
{
    const auto finished =
        std::ranges::find_if(m_running, [](const Running& batch) { return batch.lane->isFinished(); });
    if (finished == m_running.end())
        return std::nullopt;
    Running batch = *finished;
    batch.secondsUsed += unchargedSeconds(Clock::now()) / static_cast<double>(m_running.size());
    // It may have ended long before this look, so the other is taken to have had the device to itself.
    m_running.erase(finished);
    chargeElapsedTime();
    if (batch.isAbandoned)
        return collect();
    BatchResult result = batch.result;
    result.winners = batch.lane->winners();
    result.seconds = m_sizer.record(batch.predictedSeconds, newDeviceSeconds(batch));
    return result;
}

/// The host's clock would add however late the host looked. Where two batches overlap, the time counts once.
double Pipeline::newDeviceSeconds(const Running& batch)
{
    const auto [start, end] = batch.lane->runTime();
    if (end <= start)
        return batch.secondsUsed; // The driver's clock is too coarse to see it.
    const uint64_t lastEnd = std::exchange(m_lastEnd, end);
    return 1e-9 * static_cast<double>(end - (lastEnd < end ? std::max(start, lastEnd) : start));
}

std::chrono::microseconds Pipeline::napTime() const
{
    constexpr double shortest = 0.0005;
    double seconds = shortest;
    if (!isIdle() && !m_running.front().isAbandoned) {
        // The other lane covers a late look, so a few looks for each batch are enough.
        const double expected = m_running.back().predictedSeconds;
        seconds = std::clamp(expected / 5, shortest, 0.005);
        // Each look costs CPU time, and a batch just launched keeps the device busy for a while.
        if (m_running.size() == Searcher::laneCount)
            seconds = std::max(seconds, 0.8 * std::min(expected, BatchSizer::normalSeconds) -
                                            unchargedSeconds(Clock::now()));
    }
    return std::chrono::microseconds(static_cast<int>(1e6 * seconds));
}

std::vector<uint64_t> Pipeline::searchAll(Work work)
{
    std::vector<uint64_t> winners;
    const Alarm alarm;
    while (work.nonces.count > 0 || !isIdle()) {
        if (work.nonces.count > 0 && wantsBatch())
            launch(work);
        else if (const auto result = collect())
            winners.insert(winners.end(), result->winners.begin(), result->winners.end());
        else
            alarm.wait(napTime());
    }
    std::ranges::sort(winners);
    return winners;
}

double Pipeline::unchargedSeconds(Clock::time_point now) const
{
    return std::chrono::duration<double>(now - m_chargedUntil).count();
}

void Pipeline::chargeElapsedTime()
{
    const auto now = Clock::now();
    for (Running& batch : m_running)
        batch.secondsUsed += unchargedSeconds(now) / static_cast<double>(m_running.size());
    m_chargedUntil = now;
}

void checkSearch(const Device& device, Searcher& searcher, Verifier& verifier, const Work& work)
{
    std::vector<uint64_t> expected;
    for (uint64_t nonce = work.nonces.first; work.nonces.contains(nonce); ++nonce) {
        if (work.target.isMetBy(verifier.prove(work.puzzle, nonce).digest))
            expected.push_back(nonce);
    }
    if (Pipeline(searcher).searchAll(work) != expected) {
        throw Error(Text::tr("%1 does not find the same %2 shares as the CPU.")
                        .arg(device.info().name, algorithmNamed(work.algorithm).title()));
    }
}

} // namespace rookery

#include "engine/worker/Inbox.h"

#include <utility>

namespace rookery::worker {

void Inbox::post(Command command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(std::move(command));
    m_arrival.notify_one();
}

void Inbox::close()
{
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
    m_arrival.notify_one();
}

bool Inbox::isClosed() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isClosed;
}

std::deque<Command> Inbox::take(std::chrono::microseconds wait)
{
    std::unique_lock lock(m_mutex);
    m_arrival.wait_for(lock, wait, [this] { return m_isClosed || !m_commands.empty(); });
    return std::exchange(m_commands, {});
}

} // namespace rookery::worker

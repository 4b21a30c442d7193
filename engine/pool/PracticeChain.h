#pragma once

#include "engine/work/Job.h"

namespace rookery {

/// Makes up the blocks of the practice pool: well-formed, and worth nothing.
class PracticeChain {
public:
    /// Each has a new previous block and a later period of time, so every algorithm's order changes.
    Job nextBlock();

private:
    uint32_t m_height = 0;
};

} // namespace rookery

#pragma once

namespace rookery {

/// What the user has ruled out of the kernels that a device could run.
struct KernelChoice {
    bool isPortable = false;
    /// 48 KB of local memory and one copy of a dataset, also where the chip has room for more.
    bool isLikeHomeCard = false;

    /// Whether to use what only the H100 and H200 have.
    bool usesHopper(int nvidiaCapability) const
    {
        return nvidiaCapability == 90 && !isPortable && !isLikeHomeCard;
    }
};

} // namespace rookery

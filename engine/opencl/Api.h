#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

namespace rookery {

/// As for the groups of a launch, or the buffers of a dataset.
inline uint32_t dividedUp(uint64_t number, uint64_t divisor)
{
    return static_cast<uint32_t>((number + divisor - 1) / divisor);
}

/// From the kernel's first parameter on. Returns the number of the next.
template <typename... Values>
cl_uint setArguments(cl::Kernel& kernel, const Values&... values)
{
    cl_uint index = 0;
    (kernel.setArg(index++, values), ...);
    return index;
}

} // namespace rookery

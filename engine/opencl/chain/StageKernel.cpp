#include "engine/opencl/chain/StageKernel.h"

#include <bit>

namespace rookery {

StageKernel::StageKernel(const Device& device, Stage stage, const Variant& variant,
                         const cl::Program& program)
    : m_stage(stage), m_variant(variant), m_kernel(program, stage.name().c_str())
{
    if (program.getInfo<CL_PROGRAM_NUM_KERNELS>() > 1)
        m_preparation = cl::Kernel(program, "prepare_job");
    m_requiredGroup = m_kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device.handle())[0];
    // NVIDIA's kernels name no size, since its assembler would then ignore a limit on registers.
    if (m_requiredGroup == 0)
        m_requiredGroup = sharingGroupSize(stage.primitive);
    m_largestGroup = std::bit_floor(m_kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device.handle()));
    setShape(usesLocalTable(stage.primitive) ? LaunchShape{.groupSize = 256, .hashesPerItem = 2}
                                             : LaunchShape{});
}

void StageKernel::setShape(const LaunchShape& shape)
{
    m_shape = shape;
    m_shape.groupSize = allowedGroup(shape.groupSize);
}

size_t StageKernel::allowedGroup(size_t wanted) const
{
    return m_requiredGroup > 0 ? m_requiredGroup : std::min(wanted, m_largestGroup);
}

void StageKernel::enqueuePreparation(const cl::CommandQueue& queue, const cl::Buffer& job) const
{
    if (m_preparation() == nullptr)
        return;
    cl::Kernel kernel = m_preparation;
    kernel.setArg(0, job);
    const size_t groupSize = allowedGroup(64);
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, groupSize, groupSize);
}

void StageKernel::enqueue(const cl::CommandQueue& queue, const Arguments& arguments, cl::Event* event) const
{
    cl::Kernel kernel = m_kernel;
    setArguments(kernel, arguments.slots, arguments.job, cl_uint{arguments.firstNonce},
                 cl_uint{arguments.count}, cl_uint{arguments.target ? 1U : 0U},
                 cl_ulong{arguments.target.value_or(0)}, arguments.winners);
    const size_t groups = dividedUp(arguments.count, m_shape.groupSize * m_shape.hashesPerItem);
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, groups * m_shape.groupSize, m_shape.groupSize, nullptr,
                               event);
}

} // namespace rookery

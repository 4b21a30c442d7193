#include "engine/opencl/KernelSet.h"

#include "engine/opencl/SelfTest.h"
#include "engine/opencl/Tuner.h"
#include "engine/work/Text.h"

#include <atomic>
#include <future>

namespace rookery {
namespace {

/// Calls the function with each index below `count`, on several threads, and passes on a failure.
void inParallel(size_t count, unsigned threadCount, const KernelSet::CompilerFactory& makeCompiler,
                const std::function<void(size_t, const KernelSet::Compiler&)>& function)
{
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        const KernelSet::Compiler compiler = makeCompiler();
        try {
            for (size_t index = next++; index < count; index = next++)
                function(index, compiler);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> threads;
    while (threads.size() < threadCount)
        threads.push_back(std::async(std::launch::async, work));
    for (auto& thread : threads)
        thread.get();
}

} // namespace

KernelSet::KernelSet(const Device& device, Options options) : m_device(device), m_options(std::move(options))
{
    if (m_options.variants.empty())
        m_options.variants = variantsFor(device);
}

std::vector<Variant> KernelSet::variantsFor(const Device& device)
{
    if (device.isCpu())
        return {portableVariant(device)};
    const int capability = device.nvidiaCapability();
    if (capability < 50)
        return {{.amdInstructions = device.info().vendor == Vendor::Amd}};
    return {{.nvidiaCapability = capability, .threeInputLogic = true},
            {.nvidiaCapability = capability, .threeInputLogic = true, .limitsRegisters = true}};
}

Variant KernelSet::portableVariant(const Device& device)
{
    return {.keepLoops = device.isCpu()};
}

void KernelSet::prepare(const std::vector<Stage>& stages)
{
    std::vector<Stage> missing;
    for (const Stage stage : stages) {
        if (!m_kernels.contains(stage) && std::ranges::count(missing, stage) == 0)
            missing.push_back(stage);
    }
    if (missing.empty())
        return;

    int done = 0;
    const int total = static_cast<int>(missing.size());
    m_options.onProgress(done, total);
    std::vector<std::optional<Tuning>> tunings(missing.size());
    std::vector<std::vector<StageKernel>> built(missing.size());
    // PoCL's compiler takes one program at a time anyway.
    const unsigned threads = m_device.isCpu() ? 1 : std::clamp(std::thread::hardware_concurrency(), 1U, 6U);
    inParallel(missing.size(), threads, m_options.makeCompiler, [&](size_t i, const Compiler& compiler) {
        tunings[i] = storedTuning(missing[i]);
        built[i] = buildWorkingVariants(missing[i], tunings[i], compiler);
        const std::scoped_lock lock(m_callbackMutex);
        m_options.onProgress(++done, total);
    });

    std::optional<Tuner> tuner;
    for (size_t i = 0; i < missing.size(); ++i) {
        StageKernel kernel = built[i].front();
        if (tunings[i] && tunings[i]->variant == kernel.variant()) {
            kernel.setSecondsPerHash(tunings[i]->secondsPerHash);
        } else {
            if (!tuner)
                tuner.emplace(m_device);
            kernel = tuner->fastest(built[i]);
            checkKnownAnswers(m_device, kernel); // In the shape that it will mine in.
            storeTuning(kernel);
            m_options.onProgress(done, total);
        }
        m_kernels.emplace(missing[i], kernel);
    }
    m_options.cache.prune();
}

Chain KernelSet::chain(const std::vector<Stage>& stages) const
{
    Chain kernels;
    for (const Stage stage : stages)
        kernels.push_back(&at(stage));
    return kernels;
}

std::vector<Variant> KernelSet::candidates(Stage stage) const
{
    std::vector<Variant> variants;
    for (Variant variant : m_options.variants) {
        variant.limitsRegisters = variant.limitsRegisters && registerLimitOf(stage.primitive) > 0;
        if (std::ranges::count(variants, variant) == 0)
            variants.push_back(variant);
    }
    return variants;
}

QByteArrayList KernelSet::tuningKey(Stage stage) const
{
    QByteArrayList key{"tuning", m_device.fingerprint(), m_device.info().key.toUtf8()};
    for (const Variant& variant : candidates(stage))
        key << m_options.source(stage, variant);
    return key;
}

std::optional<KernelSet::Tuning> KernelSet::storedTuning(Stage stage) const
{
    const QByteArrayList fields = m_options.cache.load(tuningKey(stage)).value_or("").split(' ');
    for (const Variant& variant : candidates(stage)) {
        if (fields.size() == 4 && fields[0] == variant.name())
            return Tuning{variant, {fields[1].toUInt(), fields[2].toUInt()}, fields[3].toDouble()};
    }
    return std::nullopt;
}

void KernelSet::storeTuning(const StageKernel& kernel) const
{
    const QByteArrayList fields{kernel.variant().name(),
                                QByteArray::number(qulonglong{kernel.shape().groupSize}),
                                QByteArray::number(qulonglong{kernel.shape().hashesPerItem}),
                                QByteArray::number(kernel.secondsPerHash())};
    m_options.cache.store(tuningKey(kernel.stage()), fields.join(' '));
}

StageKernel KernelSet::buildChecked(Stage stage, const Variant& variant,
                                    const std::optional<LaunchShape>& shape, const Compiler& compiler) const
{
    const auto checked = [&](StageKernel kernel) {
        kernel.setShape(shape.value_or(kernel.shape()));
        checkKnownAnswers(m_device, kernel);
        return kernel;
    };
    const QByteArray source = m_options.source(stage, variant);
    const QByteArrayList key{"program", m_device.fingerprint(), buildOptions(stage, variant), source};
    const auto cached = m_options.cache.load(key);
    if (const auto binary = cached || !compiler ? cached : compiler(stage, variant)) {
        try {
            StageKernel kernel = checked(StageKernel::fromBinary(m_device, stage, variant, *binary));
            if (!cached)
                m_options.cache.store(key, *binary);
            return kernel;
        } catch (const std::exception&) {
            // Whatever is wrong with it, the source decides.
        }
    }
    StageKernel kernel = checked(StageKernel::fromSource(m_device, stage, variant, source));
    m_options.cache.store(key, kernel.binary());
    return kernel;
}

std::vector<StageKernel> KernelSet::buildWorkingVariants(Stage stage, const std::optional<Tuning>& tuning,
                                                         const Compiler& compiler)
{
    const Variant twin = m_options.variants.front().portableTwin();
    std::vector<StageKernel> working;
    for (const Variant& variant : tuning ? std::vector{tuning->variant} : candidates(stage)) {
        try {
            working.push_back(
                buildChecked(stage, variant, tuning ? std::optional(tuning->shape) : std::nullopt, compiler));
        } catch (const std::exception& failure) {
            if (variant == twin)
                throw;
            const std::scoped_lock lock(m_callbackMutex);
            m_options.onNotice(Text::tr("Falling back from a fast kernel. %1").arg(describeFailure(failure)));
        }
    }
    if (working.empty())
        working.push_back(buildChecked(stage, twin, std::nullopt, {}));
    return working;
}

} // namespace rookery

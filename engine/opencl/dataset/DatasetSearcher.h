#pragma once

#include "engine/opencl/Searcher.h"
#include "engine/opencl/dataset/SearchPrograms.h"
#include "engine/pow/dataset/DatasetVerifier.h"

namespace rookery {

class DatasetSearcher : public Searcher {
public:
    DatasetSearcher(const Device& device, Options options) : m_device(device), m_options(std::move(options))
    {
    }

    /// A hash needs no slot here, and short batches would keep the CPU busy.
    uint32_t batchCapacity() const override { return 3 * m_device.batchCapacity(); }
    bool serves(const Algorithm& algorithm) const override;
    void build(const Algorithm& algorithm) override;
    bool isPreparedFor(const Work& work) const override;
    double prepareStep(const Work& work) override;
    double secondsPerHash(const Work&) const override { return m_secondsPerHash; }
    Lane& launch(size_t lane, const Work& work, uint32_t count, uint64_t threshold) override;
    Proof prove(const Work& work) override;
    QString selfTest(const QList<const Algorithm*>& chosen, bool isThorough) override;
    QMap<QString, QString> variants() const override;

private:
    ProgramKey keyFor(uint32_t height, const Epoch& epoch) const;
    void report(const Progress& progress);
    void allocateDataset(const DatasetPuzzle& puzzle);
    void adoptProgram(const DatasetPuzzle& puzzle);
    void measure();
    void testLayout(const Work& work, bool isSplit, bool isThorough);
    void compareWithTwin(const Work& work);

    const Device& m_device;
    Options m_options;
    std::unique_ptr<DatasetKernels> m_kernels;
    /// The self-test has the dataset split, as a home card's driver would.
    bool m_splitsDataset = false;
    Progress m_reported;

    // These belong to one algorithm.
    const Algorithm* m_algorithm = nullptr;
    const DatasetRules* m_rules = nullptr;
    std::unique_ptr<DatasetVerifier> m_lightCaches;
    std::unique_ptr<SearchPrograms> m_programs;
    std::unique_ptr<DeviceDataset> m_dataset;
    std::unique_ptr<SearchKernel> m_kernel;
    ProgramKey m_kernelKey;
    /// Zero until a kernel has run on this dataset.
    double m_secondsPerHash = 0;

    std::array<std::unique_ptr<DatasetLane>, laneCount> m_lanes;
};

} // namespace rookery

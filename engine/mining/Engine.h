#pragma once

#include "engine/base/PasswordMask.h"
#include "engine/host/HostMonitor.h"
#include "engine/ledger/Bookkeeper.h"
#include "engine/market/Market.h"
#include "engine/market/WebhookSender.h"
#include "engine/mining/Rig.h"
#include "engine/mining/RunRecord.h"
#include "engine/source/ProfileSources.h"
#include "engine/source/node/BlockKeeper.h"
#include "engine/source/practice/PracticePool.h"
#include "engine/status/EngineInterface.h"
#include "engine/worker/DeviceScan.h"

namespace rookery {

/// Owns all state of mining. After every event it works out afresh what each device and pool should be
/// doing, and a few times a second it publishes a snapshot.
class Engine : public QObject {
    Q_OBJECT

public:
    explicit Engine(EngineOptions options);

    // The commands and signals of EngineInterface, on the engine's own thread.
    void applySettings(const Settings& settings);
    void start(const StartRequest& request);
    void stop();
    void snooze(std::chrono::seconds duration);
    void mineAnyway();
    void retryDevice(const QString& key);
    void rescanDevices();
    void testPool(const PoolSettings& pool);
    void readLedger() { m_bookkeeper.read(); }
    void log(Severity severity, const QString& text);

Q_SIGNALS:
    void updated(const rookery::Snapshot& snapshot);
    void logged(const rookery::LogEntry& entry);
    void poolTested(const rookery::PoolTestResult& result);
    void ledgerRead(const rookery::LedgerReading& reading);

private:
    enum class Phase { Stopped, Starting, Running, Stopping };

    void tick();
    void advance(double seconds);
    void readHost();
    void beginRun();
    void finishRun();
    void chooseProfiles(double seconds);
    void steerPools();
    void feedDevices();
    void publish();
    void tell(const IncidentNews& news, Severity severity);

    EngineOptions m_options;
    Log m_log;
    PasswordMask m_mask;
    Settings m_settings;
    Phase m_phase = Phase::Stopped;
    StartRequest m_request;
    /// A start that came while the last run was still stopping.
    std::optional<StartRequest> m_queuedStart;
    int m_runNumber = 0;
    RunRecord m_run;
    bool m_reachedTimeLimit = false;
    QElapsedTimer m_stopping;

    worker::DeviceScan m_scan;
    QString m_scanProblem;
    Rig m_rig;
    /// As the last tick left them, which is how they count until the next.
    QList<DeviceStatus> m_published;

    node::BlockKeeper m_keeper{m_options.dataFolder.isEmpty() ? QString() : m_options.dataFolder + "/blocks",
                               m_log};
    NodeServices m_nodeServices{&m_keeper, [this] { return m_readings.programs; }};
    std::unique_ptr<PracticePool> m_practicePool;
    std::unique_ptr<ProfileSources> m_pools;
    QString m_leadingProfile;

    HostMonitor m_hostMonitor;
    HostReadings m_readings;
    QDateTime m_snoozedUntil;
    Market m_market{m_options.market, m_options.dataFolder, [this] { return m_options.host->now(); }};
    IncidentWatch m_incidents{m_options.incidentPatience};
    WebhookSender m_webhook{m_options.market, m_log};
    Bookkeeper m_bookkeeper{m_options.dataFolder};

    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    QDateTime m_lastTickTime;
};

} // namespace rookery

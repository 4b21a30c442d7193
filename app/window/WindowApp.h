#pragma once

#include "app/LogFile.h"
#include "app/monitor/MonitorServer.h"
#include "app/settings/SettingsFile.h"
#include "app/window/HistoryFile.h"
#include "engine/EngineThread.h"
#include "ui/MainWindow.h"
#include "ui/Tray.h"

namespace rookery {

/// The desktop program: the engine, its window and tray, and the files that they keep.
class WindowApp : public QObject {
public:
    enum class Begin { AsSettingsSay, Mining, Practice, PracticeUnlessSetUp };

    struct Options {
        QString settingsPath = SettingsFile::defaultPath();
        QString dataFolder = rookery::dataFolder();
        Begin begin = Begin::AsSettingsSay;
        bool startsInTray = false;
        EngineOptions engine{.workers = {.program = commandLineProgram()}, .isDesktop = true};
    };

    /// rookery-cli, beside this program.
    static QString commandLineProgram();

    explicit WindowApp(const Options& options);
    ~WindowApp() override;

    ui::MainWindow& window() { return m_window; }
    ui::Tray& tray() { return m_tray; }
    EngineInterface& engine() { return m_engine; }
    ui::SettingsStore& settings() { return m_settings; }

private:
    void applySettings();
    void begin(Begin how);
    void tell(const QString& notice);

    SettingsFile m_settingsFile;
    SettingsFile::Loaded m_loaded;
    ui::SettingsStore m_settings;
    HistoryFile m_historyFile;
    History m_history;
    LogFile m_logFile;
    MonitorServer m_monitor;
    EngineThread m_engine;
    ui::Context m_context;
    ui::MainWindow m_window;
    ui::Tray m_tray;
    QTimer m_historyTimer;
};

/// Keeps the program's theme as light or dark as the desktop's, for as long as the owner lives.
void followSystemTheme(QObject* owner);

} // namespace rookery

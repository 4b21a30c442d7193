#include "app/window/WindowApp.h"

#include "app/import/Import.h"
#include "app/text/TextFile.h"
#include "app/window/Desktop.h"
#include "engine/work/Error.h"

#include <QApplication>
#include <QFileInfo>

namespace rookery {
namespace {

using namespace std::chrono_literals;

ui::Services servicesFor(const QString& settingsPath)
{
    QStringList loginCommand{QCoreApplication::applicationFilePath(), "--tray"};
    if (settingsPath != SettingsFile::defaultPath())
        loginCommand << "-c" << QFileInfo(settingsPath).absoluteFilePath();
    return {
        .importText = importText,
        .readFile = readTextFile,
        .startsAtLogin = desktop::startsAtLogin,
        .setStartsAtLogin =
            [loginCommand](bool starts) { desktop::setLoginCommand(starts ? loginCommand : QStringList()); },
        .hasTray = desktop::hasTray,
        .commandLineProgram = WindowApp::commandLineProgram()};
}

} // namespace

QString WindowApp::commandLineProgram()
{
    return QCoreApplication::applicationDirPath() + "/rookery-cli" EXECUTABLE_SUFFIX;
}

WindowApp::WindowApp(const Options& options)
    : m_settingsFile(options.settingsPath), m_loaded(m_settingsFile.openOrRecover()),
      m_settings(m_loaded.settings), m_historyFile(options.dataFolder + "/history"),
      m_history(m_historyFile.load(m_loaded.notices)), m_logFile(options.dataFolder + "/rookery.log"),
      m_engine(options.engine), m_context{m_engine, m_settings, m_history, servicesFor(options.settingsPath)},
      m_window(m_context), m_tray(m_context, m_window)
{
    connect(&m_engine, &EngineInterface::logged, this,
            [this](const LogEntry& entry) { m_logFile.write(entry); });
    connect(&m_engine, &EngineInterface::updated, this, [this](const Snapshot& snapshot) {
        m_history.record(snapshot);
        m_monitor.setSnapshot(snapshot);
    });
    connect(&m_settings, &ui::SettingsStore::changed, this, [this] {
        applySettings();
        try {
            m_settingsFile.save(m_settings.current());
        } catch (const Error& error) {
            tell(Text::tr("The change holds for now, but is not saved. %1").arg(error.message()));
        }
    });
    // Not quit(), which first closes the window, and a closed window goes to the tray.
    const auto quit = [] { QCoreApplication::exit(); };
    connect(&m_window, &ui::MainWindow::quitRequested, this, quit);
    connect(&m_tray, &ui::Tray::quitRequested, this, quit);
    connect(&m_tray, &ui::Tray::appeared, this, [this, how = options.begin] { begin(how); });
    m_historyTimer.callOnTimeout(this, [this] { m_historyFile.save(m_history); });
    m_historyTimer.start(2min);

    for (const QString& notice : m_loaded.notices)
        tell(notice);
    applySettings();
    m_tray.appear(options.startsInTray && m_loaded.notices.isEmpty());
}

WindowApp::~WindowApp()
{
    m_historyFile.save(m_history);
}

void WindowApp::applySettings()
{
    const Settings& settings = m_settings.current();
    m_engine.applySettings(settings);
    try {
        m_monitor.serveOn(settings.apiAddress, settings.apiPort);
    } catch (const Error& error) {
        tell(error.message());
    }
}

void WindowApp::begin(Begin how)
{
    const bool hasPool = !m_settings.current().pools.isEmpty();
    if (how == Begin::Practice || (how == Begin::PracticeUnlessSetUp && !hasPool))
        m_engine.start(ui::practiceRequest());
    else if (hasPool && (how == Begin::Mining || m_settings.current().minesAtLaunch))
        m_engine.start({});
    else if (how == Begin::Mining)
        m_window.bringForward();
}

void WindowApp::tell(const QString& notice)
{
    m_logFile.write({QDateTime::currentDateTime(), Severity::Warning, notice});
    m_window.showNotice(notice);
}

void followSystemTheme(QObject* owner)
{
    const bool platformIsDark = ui::isDark(QApplication::palette());
    ui::applyTheme(desktop::prefersDark().value_or(platformIsDark));
    auto* timer = new QTimer(owner);
    timer->callOnTimeout(owner, [] {
        const bool isDark = ui::isDark(QApplication::palette());
        if (desktop::prefersDark().value_or(isDark) != isDark)
            ui::applyTheme(!isDark);
    });
    timer->start(2s);
}

} // namespace rookery

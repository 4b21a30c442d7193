#include "app/window/SingleInstance.h"
#include "app/window/WindowApp.h"
#include "engine/host/Process.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

namespace {

using namespace rookery;

[[noreturn]] void refuse(const QString& sentence)
{
    std::fputs((printable(sentence, 1000) + '\n').toUtf8().constData(), stderr);
    std::_Exit(2);
}

/// Needs no display, so that --help works anywhere.
WindowApp::Options readOptions(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("A desktop GPU miner for X16R and its family."));
    parser.addOptions({
        {{"c", "config"}, Text::tr("Use this settings file."), "FILE"},
        {"start", Text::tr("Begin mining.")},
        {"tray", Text::tr("Open into the tray.")},
        {"practice", Text::tr("Mine on the practice pool for five minutes.")},
        {"practice-if-new", Text::tr("The same, unless a pool is set up.")},
        {"in-process", Text::tr("Run the workers on threads, for debuggers.")},
        {{"h", "help"}, Text::tr("Show this help.")},
        {{"V", "version"}, Text::tr("Show the version.")},
    });
    if (!parser.parse(QCoreApplication::arguments()))
        refuse(parser.errorText());
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (!parser.positionalArguments().isEmpty())
        refuse(Text::tr("The argument %1 is not an option; see rookery --help.")
                   .arg(quoted(parser.positionalArguments().first())));

    using Begin = WindowApp::Begin;
    WindowApp::Options options{.startsInTray = parser.isSet("tray")};
    if (parser.isSet("config"))
        options.settingsPath = parser.value("config");
    options.begin = parser.isSet("practice")          ? Begin::Practice
                    : parser.isSet("start")           ? Begin::Mining
                    : parser.isSet("practice-if-new") ? Begin::PracticeUnlessSetUp
                                                      : Begin::AsSettingsSay;
    if (parser.isSet("in-process"))
        options.engine.workers.program.clear();
    return options;
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    QCoreApplication::setApplicationName("Rookery");
    QCoreApplication::setApplicationVersion(ROOKERY_VERSION);
    const WindowApp::Options options = readOptions(argc, argv);

    QApplication application(argc, argv);
    QApplication::setDesktopFileName("rookery");
    QApplication::setQuitOnLastWindowClosed(false);
    SingleInstance instance(options.dataFolder);
    if (!instance.claim())
        return 0;
    onTerminationRequest(&application, [] { QCoreApplication::exit(); });
    followSystemTheme(&application);
    WindowApp app(options);
    instance.onLaterLaunch(&app, [&app] { app.window().bringForward(); });
    return QApplication::exec();
}

#include <QApplication>
#include <QLoggingCategory>
#include <clocale>
#include <csignal>
#include <iostream>
#include <memory>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "app/commands/commands.h"
#include "core/text/input_error.h"
#include "ui/render/offscreen_context.h"
#include "ui/shell/main_window.h"

namespace sixspaces {
namespace {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    return platform != "offscreen" && platform != "minimal" &&
           !(qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"));
#else
    return true;
#endif
}

/// No more of Qt is started than the command needs.
std::unique_ptr<QCoreApplication> makeApplication(Command::Needs needs, int& argc, char** argv) {
    prepareApplication();
    if (needs == Command::Needs::Display) {
        if (!hasDisplay())
            throw InputError("there is no display to open the window on; the commands in --help need none");
        return std::make_unique<QApplication>(argc, argv);
    }
    if (needs == Command::Needs::Nothing) return std::make_unique<QCoreApplication>(argc, argv);
    QLoggingCategory::setFilterRules("*.warning=false"); // about the desktop that is not there
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for its display
    qunsetenv("DISPLAY");
#endif
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    allowContextsOnOtherThreads();
    return application;
}

int run(const Arguments& arguments, char** argv) {
    int onlyProgramName = 1;
    const auto application = makeApplication(arguments.command.needs, onlyProgramName, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just adopted the user's, where the decimal mark may be a comma
    return arguments.command.run(arguments);
}

} // namespace
} // namespace sixspaces

int main(int argc, char** argv) {
    using namespace sixspaces;
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a write past a file-size limit should fail, not end the program
#endif
    try {
        const auto parsed = parseArguments(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        return run(std::get<Arguments>(parsed), argv);
    } catch (const Cancelled&) {
        return 0;
    } catch (const std::bad_alloc&) {
        std::cerr << "sixspaces: there is not enough memory for this\n";
    } catch (const std::exception& error) {
        std::cerr << "sixspaces: " << error.what() << '\n';
    }
    return exitBadInput;
}

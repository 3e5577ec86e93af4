// The sweepscope program: reads its arguments, checks that it can draw, and shows the window.
#include "app/sweepscope/complain.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "app/window/startup.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/gl_check.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>

#include <cstdlib>

namespace {

using namespace sweepscope;
using namespace sweepscope::ui;

constexpr int exit_unusable = 2;
constexpr int screenshot_patience_milliseconds = 300000;

struct Arguments {
    StartupRequest request;
    std::filesystem::path screenshot;
    std::optional<QSize> size;
};

QSize parse_size(const QString& text) {
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    if (size != size.expandedTo({640, 480}).boundedTo({8192, 8192})) {
        fail("--size takes a width and a height such as 1366x768, from 640x480 to 8192x8192");
    }
    return size;
}

int parse_tick(const QString& text) {
    bool is_number = false;
    const int tick = text.toInt(&is_number);
    if (!is_number || tick < 0) {
        fail("--tick takes a whole number from 0 up, not \"{}\"", text.toStdString());
    }
    return tick;
}

/// Needs no display, so that --help and mistakes are answered anywhere.
Arguments read_arguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("sweepscope");
    QCoreApplication::setApplicationVersion(SWEEPSCOPE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("A collision debugger and level inspector for Asheron's Call.");
    parser.addPositionalArgument("PATH", "A dat folder or file, scenario, capture, dump, SQL or mesh.", "[PATH...]");
    parser.addOptions({{{"h", "help"}, "Show this help."},
                       {"dats", "Use the dats in this folder.", "DIR"},
                       {"goto", "Go to a @teleloc string, an id or map coordinates.", "LOCATION"},
                       {"tick", "Put the cursor on this tick.", "N"},
                       {"screenshot", "Write the window as a PNG once it is fully drawn, and exit.", "OUT.png"},
                       {"size", "Open the window at this size, with the default layout.", "WxH"}});
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments())) {
        fail("{} Try --help.", parser.errorText().toStdString());
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }

    // A script's unset variable would otherwise mean the default.
    for (const QString& name : parser.optionNames()) {
        if (parser.value(name).trimmed().isEmpty()) {
            fail("--{} is given no value", name.toStdString());
        }
    }

    Arguments arguments{.request = {.dats = path_from_qt(parser.value("dats")),
                                    .location = parser.value("goto"),
                                    .unattended = parser.isSet("screenshot")},
                        .screenshot = path_from_qt(parser.value("screenshot"))};
    for (const QString& path : parser.positionalArguments()) {
        arguments.request.paths.push_back(path_from_qt(path));
    }
    if (parser.isSet("tick")) {
        arguments.request.tick = parse_tick(parser.value("tick"));
    }
    if (parser.isSet("size")) {
        arguments.size = parse_size(parser.value("size"));
    }
    return arguments;
}

/// Qt aborts when a display is named and cannot be reached. This takes its messages until it has one, and exits cleanly
/// instead.
void exit_if_there_is_no_display(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type == QtFatalMsg) {
        complain("the display cannot be reached. Check DISPLAY, run it under xvfb-run, or use sweepscope-cli.");
        std::_Exit(exit_unusable);
    }
}

int write_screenshot(MainWindow& window, const Arguments& arguments) {
    bool failed = false;
    const QObject listener;
    QObject::connect(&window.workspace(), &Workspace::error_reported, &listener, [&failed](const QString& message) {
        complain(message);
        failed = true;
    });
    start_up(window, arguments.request);
    const auto settle = [&window] { return wait_until_idle(window, screenshot_patience_milliseconds); };
    if (!settle() || !window.viewport().wait_until_settled() || !settle()) {
        fail("the window did not finish loading in time for the screenshot");
    }
    if (failed) {
        return exit_unusable;
    }
    QBuffer png;
    if (!window.viewport().capture_window().save(&png, "PNG")) {
        fail("the 3D view could not be drawn");
    }
    check_outputs({arguments.screenshot}, window.workspace().inputs());
    write_file_atomically(arguments.screenshot, png.data().toStdString());
    return EXIT_SUCCESS;
}

int run_window(int argc, char** argv) {
    const Arguments arguments = read_arguments(argc, argv);
    check_outputs({arguments.screenshot}, arguments.request.paths);
    if (const std::optional<std::string> problem = display_problem()) {
        throw Error(*problem);
    }
    qInstallMessageHandler(exit_if_there_is_no_display);
    int program_name_only = 1;
    const Application application(program_name_only, argv);
    qInstallMessageHandler(nullptr);
    set_up_application();
    if (const std::optional<std::string> problem = opengl_problem()) {
        throw Error(*problem);
    }

    MainWindow window;
    arguments.size ? window.show_at_size(*arguments.size) : window.show_as_remembered();
    if (arguments.request.unattended) {
        return write_screenshot(window, arguments);
    }
    start_up(window, arguments.request);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run_window(argc, argv);
    } catch (const std::exception& error) {
        complain(error.what());
        return exit_unusable;
    }
}

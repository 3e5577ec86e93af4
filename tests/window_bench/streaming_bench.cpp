// Flies the real window over the retail-size world. It needs a display, so it is apart from the other benchmarks.
#include "app/window/main_window.h"
#include "app/window/startup.h"
#include "tests/bench/private_memory.h"
#include "tests/bench/retail_world.h"
#include "tests/support/paths.h"
#include "widgets/model/document.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/gl_check.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QThread>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <iostream>

namespace sweepscope::test {
namespace {

constexpr int patience_milliseconds = 120000;

/// Times each event that the UI thread handles. Qt3D draws in the tick of Qt's animation timer.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        double& longest = receiver->inherits("QAnimationDriver") ? longest_frame : longest_other;
        QElapsedTimer clock;
        clock.start();
        const bool handled = QApplication::notify(receiver, event);
        longest = std::max(longest, static_cast<double>(clock.nsecsElapsed()) / 1e6);
        return handled;
    }

    double longest_frame = 0;
    double longest_other = 0;
};

void open_retail_world(ui::MainWindow& window, const Position& start) {
    window.show_at_size({1366, 768});
    Scenario scenario;
    scenario.world.dats = retail_world().folder;
    window.workspace().document().open(scenario);
    ui::wait_until_idle(window, patience_milliseconds);
    window.viewport().go_to({start.cell, start.frame.origin}, 100);
    ui::wait_until_idle(window, patience_milliseconds);
}

/// Moves the camera east, a step in each turn of the event loop, and then waits for what is still loading.
void fly_east(ui::MainWindow& window, int landblocks, int steps_each) {
    QEventLoop loop;
    QTimer timer;
    int steps = landblocks * steps_each;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        Camera camera = window.viewport().camera();
        camera.move({landblock_length / static_cast<float>(steps_each), 0, 0});
        window.viewport().set_camera(camera);
        if (--steps == 0) {
            loop.quit();
        }
    });
    timer.start(30);
    loop.exec();
    window.viewport().wait_until_settled();
}

void stall_while_flying(benchmark::State& state) {
    auto& application = *static_cast<TimedApplication*>(QApplication::instance());
    const RetailWorld& retail = retail_world();
    ui::MainWindow window;
    const LandblockId start = LandblockId::at(retail.town.x() - 10, retail.town.y());
    open_retail_world(window, {CellId::in(start, 0x24), retail.in_town.frame});
    application.longest_frame = application.longest_other = 0;
    for ([[maybe_unused]] auto pass : state) {
        fly_east(window, 20, 8);
    }
    state.counters["longest_stall_ms"] = application.longest_other;
    state.counters["longest_frame_ms"] = application.longest_frame;
}

/// Four rows of 50 landblocks, by way of the town, with the large dungeon after each.
void memory_after_200_landblocks(benchmark::State& state) {
    const RetailWorld& retail = retail_world();
    ui::MainWindow window;
    open_retail_world(window, retail.in_town);
    for ([[maybe_unused]] auto pass : state) {
        for (int row = 0; row < 4; ++row) {
            window.viewport().go_to({retail.in_dungeon.cell, retail.in_dungeon.frame.origin});
            window.viewport().capture();
            const LandblockId start = LandblockId::at(retail.town.x() - 25, retail.town.y() + row - 2);
            window.viewport().go_to({CellId::in(start, 0x24), retail.in_town.frame.origin}, 100);
            for (int visit = 0; visit < 50; ++visit) {
                fly_east(window, 1, 1);
            }
            window.viewport().capture();
            state.counters[fmt::format("MB_after_{:03}", 50 * (row + 1))] = private_megabytes();
        }
    }
}

BENCHMARK(stall_while_flying)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(memory_after_200_landblocks)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();

} // namespace
} // namespace sweepscope::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (const auto problem = sweepscope::ui::display_problem()) {
        std::cerr << *problem << '\n';
        return 2;
    }
    // Mesa's software renderer then does everything but fill pixels, which is a graphics card's work.
    qputenv("LP_NO_RAST", "1");
    const sweepscope::test::TimedApplication application(argc, argv);
    sweepscope::ui::set_up_application();
    const sweepscope::test::ScratchFolder settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, sweepscope::ui::path_to_qt(settings.path()));
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}

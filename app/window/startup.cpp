#include "app/window/startup.h"

#include "app/window/file_commands.h"
#include "app/window/layouts.h"
#include "app/window/main_window.h"
#include "app/window/recovery.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace sweepscope::ui {

void start_up(MainWindow& window, const StartupRequest& request) {
    Workspace& workspace = window.workspace();
    FileCommands& files = window.files();
    if (!request.dats.empty()) {
        files.in_turn([&files, dats = request.dats] { files.open_dats(dats); });
    }
    files.open_all(request.paths, request.dats);
    if (!request.unattended) {
        files.in_turn([&window] { window.recovery().offer_left_over_work(); });
    }
    if (!request.unattended && request.dats.empty() && request.paths.empty()) {
        files.in_turn([&] {
            if (!workspace.document().world()) {
                files.reopen_last_session();
            }
        });
    }
    // A picture, a tick or a place needs a world. Otherwise the first screen stays until something has opened.
    if (request.unattended || request.tick || !request.location.isEmpty()) {
        files.in_turn([&] {
            if (!workspace.document().world()) {
                files.open_example(first_example);
            }
        });
    } else {
        window.layouts().use(Layout::Start);
    }
    if (request.tick) {
        files.in_turn([&workspace, tick = *request.tick] { workspace.document().set_tick(tick); });
    }
    if (!request.location.isEmpty()) {
        files.in_turn([&workspace, location = request.location] { workspace.follow_link("goto:" + location); });
    }
}

bool wait_until_idle(MainWindow& window, int milliseconds) {
    // One finished job often queues the start of the next, so the window must be found idle twice running.
    const QDeadlineTimer deadline(milliseconds);
    for (int idle_passes = 0; idle_passes < 2;) {
        if (deadline.hasExpired()) {
            return false;
        }
        QEventLoop loop;
        QTimer::singleShot(idle_passes == 0 ? 2 : 0, &loop, &QEventLoop::quit);
        loop.exec();
        idle_passes = window.workspace().is_idle() ? idle_passes + 1 : 0;
    }
    return true;
}

} // namespace sweepscope::ui

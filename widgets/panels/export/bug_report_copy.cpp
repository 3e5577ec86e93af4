#include "widgets/panels/export/bug_report_copy.h"

#include "core/formats/mesh/mesh_export.h"
#include "core/tools/repro/bug_report.h"
#include "widgets/model/document.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recorded_side.h"
#include "widgets/model/workspace.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sweepscope::ui {

void copy_bug_report(Workspace& workspace, Tick tick, const std::filesystem::path& file, JobSpec job,
                     std::function<void()> copied) {
    const Document& document = workspace.document();
    if (!document.run()) {
        fail("There is nothing to report until a scenario is open.");
    }
    document.require_current_run();
    job.title = "Writing a bug report";
    job.key = "export.bug_report";
    workspace.jobs().start(
        std::move(job),
        [run = document.run(), tick, mover = document.cursor().mover, file, side = workspace.recorded()](Progress&) {
            return repro::bug_report(*run, tick, mover, file, side ? side->answer : std::nullopt);
        },
        [copied = std::move(copied)](const std::string& report) {
            QGuiApplication::clipboard()->setText(to_qt(report));
            copied();
        });
}

void copy_bug_report(Workspace& workspace) {
    const Document& document = workspace.document();
    const bool is_saved = !document.path().empty() && !document.is_modified();
    const std::string name = formats::plain_name(document.scenario().name);
    const std::filesystem::path file =
        is_saved ? document.path() : std::filesystem::path((name.empty() ? "repro" : name) + ".sweep");
    const QString advice = is_saved ? "Attach %1 to it." : "File > Export Repro makes the %1 to attach.";
    copy_bug_report(workspace, document.cursor().tick, file, {.owner = &workspace},
                    [&workspace, notice = "Copied a bug report. " + advice.arg(path_to_qt(file.filename()))] {
                        workspace.notify(notice);
                    });
}

} // namespace sweepscope::ui

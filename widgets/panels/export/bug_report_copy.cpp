#include "widgets/panels/export/bug_report_copy.h"

#include "core/formats/mesh/mesh_export.h"
#include "core/repro/bug_report.h"
#include "widgets/model/document.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sweepscope::ui {

void copy_bug_report(Workspace& workspace, Tick tick, const std::filesystem::path& file) {
    const Document& document = workspace.document();
    if (!document.run()) {
        fail("There is nothing to report until a scenario is open.");
    }
    document.require_current_run();
    QGuiApplication::clipboard()->setText(
        to_qt(repro::bug_report(*document.run(), tick, document.cursor().mover, file)));
    workspace.notify(QString("Copied a bug report. Attach %1 to it.").arg(path_to_qt(file.filename())));
}

void copy_bug_report(Workspace& workspace) {
    const Document& document = workspace.document();
    const bool is_saved = !document.path().empty() && !document.is_modified();
    const std::string name = formats::plain_name(document.scenario().name);
    const std::filesystem::path file =
        is_saved ? document.path() : std::filesystem::path((name.empty() ? "repro" : name) + ".sweep");
    copy_bug_report(workspace, document.cursor().tick, file);
    if (!is_saved) {
        workspace.notify(
            QString("Copied a bug report. File > Export Repro makes the %1 to attach.").arg(path_to_qt(file)));
    }
}

} // namespace sweepscope::ui

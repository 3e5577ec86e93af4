#include "widgets/panels/level/sql_saving.h"

#include "core/base/files.h"
#include "core/formats/content/saving_edits.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/spawn_edits.h"
#include "core/model/trace/derived.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/save_dialog.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

struct PlannedSave {
    std::vector<formats::InstanceEdit> edits;
    formats::SavePlan plan;
};

/// The work of a job. With `selected`, just that spawn is written, whether or not it has moved.
auto planning_save(const Document& document, bool in_place, std::optional<ScenarioSpawn> selected = {}) {
    return [database = document.opened_world()->database, scenario = document.shared_scenario(), in_place,
            selected = std::move(selected)](Progress&) {
        PlannedSave save{selected ? instance_edits(*database, {&*selected, 1}, {})
                                  : instance_edits(*database, scenario->spawns, scenario->removed_spawns)};
        if (const auto row = selected && save.edits.empty() ? database->instance(selected->id) : std::nullopt) {
            save.edits = {{row, row}};
        }
        if (save.edits.empty()) {
            fail("No spawn of the world SQL has been moved, added or deleted. Select one, and drag it or type its "
                 "position under Properties.");
        }
        const formats::SqlWriting writing{*database,
                                          std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
        save.plan = in_place ? formats::plan_save(save.edits, writing)
                             : formats::SavePlan{.patch = formats::write_patch(save.edits, writing)};
        return save;
    };
}

void add_diff_lines(QPlainTextEdit& view, const std::string& text, const std::string& mark = {}) {
    for (const std::string_view line : split(text, '\n')) {
        const std::string marked = mark + std::string(line);
        QTextCharFormat format;
        if (marked.starts_with('-') || marked.starts_with('+')) {
            format.setForeground(marked.starts_with('-') ? theme::error : theme::good);
        }
        view.setCurrentCharFormat(format);
        view.appendPlainText(to_qt(marked));
    }
}

bool confirm_save(QWidget& parent, const formats::SavePlan& plan) {
    QDialog dialog(&parent);
    dialog.setWindowTitle("Save Spawn Edits");
    auto* diff = new QPlainTextEdit;
    diff->setReadOnly(true);
    diff->setFont(theme::fixed_font());
    for (const formats::FileChange& file : plan.files) {
        add_diff_lines(*diff, to_utf8(file.path) + "\n" + file.diff);
    }
    if (!plan.patch.empty()) {
        add_diff_lines(*diff, "A new patch");
        add_diff_lines(*diff, plan.patch, "+ ");
    }
    diff->moveCursor(QTextCursor::Start);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plain_label(plan.patch.empty()
                                      ? "Only these lines change."
                                      : "Some of these rows cannot be edited where they came from, such as a dump "
                                        "or a database. They go into a patch, whose name you choose next."));
    column->addWidget(diff);
    column->addWidget(buttons);
    dialog.resize(980, 420);
    return dialog.exec() == QDialog::Accepted;
}

QString choose_patch_file(Workspace& workspace, const PlannedSave& save) {
    const LandblockId landblock = save.edits.front().row().cell.landblock();
    return choose_save_file(workspace.window(), "Save Spawn Edits as a Patch", "World SQL",
                            "patch " + to_qt(formats::landblock_file_name(landblock)));
}

/// The files now say what the scenario did, so it lets go of its edits and reads them again.
void adopt_saved_edits(Document& document, const PlannedSave& save, const std::filesystem::path& patch) {
    document.edit("Save Spawn Edits", [&](Scenario& scenario) {
        forget_edits(scenario, save.edits);
        if (!patch.empty()) {
            scenario.world.sql.push_back(patch);
        }
    });
    document.reload(Reread::Always);
}

void carry_out_save(Workspace& workspace, const PlannedSave& save) {
    if (!confirm_save(workspace.window(), save.plan)) {
        return;
    }
    const std::filesystem::path patch = save.plan.patch.empty() ? "" : path_from_qt(choose_patch_file(workspace, save));
    if (patch.empty() != save.plan.patch.empty()) {
        return;
    }
    workspace.jobs().start(
        {.title = "Writing SQL", .owner = &workspace, .lasts = Lasts::Always},
        [plan = save.plan, patch](Progress&) {
            if (!patch.empty()) {
                write_file_atomically(patch, plan.patch);
            }
            formats::write_changes(plan.files);
        },
        [&workspace, save, patch, sql = workspace.document().scenario().world.sql] {
            if (workspace.document().scenario().world.sql == sql) {
                adopt_saved_edits(workspace.document(), save, patch);
            }
            workspace.notify(to_qt(fmt::format("Saved {}.", counted(save.edits.size(), "spawn"))));
        });
}

} // namespace

void save_spawn_edits(Workspace& workspace) {
    workspace.jobs().start({.title = "Comparing the SQL", .key = "level.save_sql", .owner = &workspace},
                           planning_save(workspace.document(), true),
                           [&workspace](const PlannedSave& save) { carry_out_save(workspace, save); });
}

void save_spawn_patch(Workspace& workspace) {
    const auto write = [&workspace](const PlannedSave& save) {
        if (const QString path = choose_patch_file(workspace, save); !path.isEmpty()) {
            workspace.jobs().start(
                {.title = "Writing SQL", .owner = &workspace, .lasts = Lasts::Always},
                [path, patch = save.plan.patch](Progress&) { write_file_atomically(path_from_qt(path), patch); },
                [&workspace, path] { workspace.notify("Saved " + path); });
        }
    };
    workspace.jobs().start({.title = "Writing SQL", .key = "level.save_sql", .owner = &workspace},
                           planning_save(workspace.document(), false), write);
}

void copy_spawn_sql(Workspace& workspace) {
    const Document& document = workspace.document();
    const std::optional<ObjectRef>& ref = document.selection().object;
    const ScenarioSpawn* selected = ref ? stated_spawn(document.scenario(), *document.run(), ref->id()) : nullptr;
    workspace.jobs().start(
        {.title = "Writing SQL", .key = "level.copy_sql", .owner = &workspace},
        planning_save(document, false, selected != nullptr ? std::optional(*selected) : std::nullopt),
        [&workspace](const PlannedSave& save) {
            QApplication::clipboard()->setText(to_qt(save.plan.patch));
            workspace.notify("Copied the SQL.");
        });
}

} // namespace sweepscope::ui

#include "widgets/panels/level/world_sql.h"

#include "core/base/files.h"
#include "core/formats/content/checkout.h"
#include "core/formats/content/sql_script.h"
#include "core/formats/content/sql_writer.h"
#include "core/tools/inspect/server_objects.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/save_dialog.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/open_level.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

using MovedInstances = std::vector<inspect::MovedInstance>;

bool holds_world_sql(const FileSample& sample) {
    if (sample.is_folder) {
        return formats::is_sql_folder(sample.path);
    }
    return formats::looks_like_sql(sample.text) || equals_ignoring_case(to_utf8(sample.path.extension()), ".sql");
}

void open_sql_path(Workspace& workspace, GoTo& go_to, const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    change_world_source(workspace.document(), "Add World SQL", [&whole](WorldSource& source) {
        std::erase(source.sql, whole);
        source.sql.push_back(whole);
    });
    workspace.panels().reveal("spawns");
    go_to.go_to_sql();
}

/// A spawn of the scenario stands in for the instance with its guid.
MovedInstances moved_spawns(const Document& document) {
    MovedInstances moved;
    for (const ScenarioSpawn& spawn : document.scenario().spawns) {
        moved.push_back({spawn.id, spawn.position});
    }
    if (moved.empty()) {
        fail("No spawn has been moved. Select one, and drag it with the Move tool or type its position under "
             "Properties.");
    }
    return moved;
}

MovedInstances selected_or_moved_spawns(const Document& document) {
    const std::optional<ObjectRef>& ref = document.selection().object;
    const auto& spawns = document.run()->cast().spawns;
    const auto selected = ref ? std::ranges::find(spawns, ref->id(), &Spawn::id) : spawns.end();
    return selected == spawns.end() ? moved_spawns(document) : MovedInstances{{selected->id, selected->position}};
}

/// The work of a job that gives the SQL for these instances.
auto writing_sql(const Document& document, MovedInstances moved) {
    return [level = level_of(document), moved = std::move(moved)](Progress&) {
        return inspect::moved_instances_sql(level, moved,
                                            std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
    };
}

void copy_spawn_sql(Workspace& workspace) {
    workspace.jobs().start({.title = "Writing SQL", .key = "level.copy_sql", .owner = &workspace},
                           writing_sql(workspace.document(), selected_or_moved_spawns(workspace.document())),
                           [&workspace](const std::string& sql) {
                               QApplication::clipboard()->setText(to_qt(sql));
                               workspace.notify("Copied the SQL.");
                           });
}

void save_spawn_sql(Workspace& workspace) {
    const MovedInstances moved = moved_spawns(workspace.document());
    // Not the landblock's own name: this file holds only what was moved, and must not replace the one with the rest.
    const QString name = "moved " + to_qt(formats::landblock_file_name(moved.front().position.cell.landblock()));
    const QString path = choose_save_file(workspace.window(), "Save Moved Spawns as SQL", "World SQL", name);
    if (!path.isEmpty()) {
        workspace.jobs().start(
            {.title = "Writing SQL", .owner = &workspace, .lasts = Lasts::Always},
            [path, sql = writing_sql(workspace.document(), moved)](Progress& progress) {
                write_file_atomically(path_from_qt(path), sql(progress));
            },
            [&workspace, path] { workspace.notify("Saved " + path); });
    }
}

} // namespace

void add_world_sql(Workspace& workspace, GoTo& go_to) {
    workspace.add_opener({"World SQL", "*.sql", 70, holds_world_sql,
                          [&workspace, &go_to](const auto& path) { open_sql_path(workspace, go_to, path); }});
    Document& document = workspace.document();
    const auto add = [&workspace, &document](ActionSpec spec, std::function<void()> triggered) {
        spec.menu = Menu::File;
        spec.group = 35;
        spec.submenu = "World SQL";
        QAction* action = workspace.actions().add(spec, std::move(triggered));
        action->setEnabled(false);
        QObject::connect(&document, &Document::run_changed, action,
                         [action, &document] { action->setEnabled(document.opened_world()->database != nullptr); });
    };
    add({.id = "sql.copy",
         .text = "Copy Spawn as SQL",
         .shortcut = "Ctrl+I, C",
         .tooltip = "Copy the SQL that puts the selected spawn, or else every moved one, where it now is.",
         .icon = "clipboard"},
        [&workspace] { copy_spawn_sql(workspace); });
    add({.id = "sql.save",
         .text = "Save Moved Spawns as SQL...",
         .shortcut = "Ctrl+I, S",
         .tooltip = "Save a patch that puts every moved spawn where it now is.",
         .icon = "download"},
        [&workspace] { save_spawn_sql(workspace); });
    add({.id = "sql.close",
         .text = "Close World SQL",
         .shortcut = "Ctrl+I, X",
         .tooltip = "Take the world SQL and its spawns out of the scenario.",
         .icon = "x-lg"},
        [&document] {
            change_world_source(document, "Close World SQL", [](WorldSource& source) {
                source.sql.clear();
                source.sql_landblocks.clear();
            });
        });
}

} // namespace sweepscope::ui

// Importing a CSV file of server positions, as remotes that follow its rows.
#include "core/model/scenario/places.h"
#include "core/model/scenario/position_feed.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/install.h"

#include <QFileDialog>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

bool holds_position_feed(const FileSample& sample) {
    if (sample.is_folder || path_to_qt(sample.path).endsWith(".csv", Qt::CaseInsensitive)) {
        return !sample.is_folder;
    }
    // The sample may end in the middle of a line.
    const std::string_view whole_lines = std::string_view(sample.text).substr(0, sample.text.rfind('\n'));
    bool has_rows = false;
    failure_of([&] { has_rows = !parse_position_feed(whole_lines, "").empty(); });
    return has_rows;
}

void import_feed(Workspace& workspace, const std::filesystem::path& path) {
    workspace.jobs().start(
        {.title = "Reading " + path_to_qt(path.filename()), .owner = &workspace, .lasts = Lasts::Document},
        [path](Progress&) { return read_position_feed(path); },
        [&workspace](const std::vector<FeedRow>& rows) {
            workspace.document().edit_or_open(
                "Import Server Positions", [&rows, world = workspace.document().world()](Scenario& scenario) {
                    add_position_feed(scenario, rows);
                    scenario = world ? with_places_settled(*world, std::move(scenario)) : std::move(scenario);
                });
            workspace.notify(to_qt("Imported " + counted(rows.size(), "server position") + "."));
        });
}

} // namespace

void add_feed_import(Workspace& workspace) {
    workspace.add_opener({"Server positions", "*.csv", 80, holds_position_feed,
                          [&workspace](const auto& path) { import_feed(workspace, path); }});
    const MenuGroup menu{workspace.actions(), Menu::File, 30};
    menu.add({.id = "scenario.import_feed",
              .text = "Import Server Positions...",
              .shortcut = "Ctrl+K, R",
              .tooltip = "Add remotes that follow the rows of a CSV file: time, id, location."},
             [&workspace] {
                 const QString path = QFileDialog::getOpenFileName(&workspace.window(), "Import Server Positions", {},
                                                                   "CSV (*.csv *.txt);;All files (*)");
                 if (!path.isEmpty()) {
                     import_feed(workspace, path_from_qt(path));
                 }
             });
}

} // namespace sweepscope::ui

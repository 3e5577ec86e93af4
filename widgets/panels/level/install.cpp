#include "widgets/panels/level/install.h"

#include "widgets/model/workspace.h"
#include "widgets/panels/level/bookmarks_panel.h"
#include "widgets/panels/level/cell_neighbours.h"
#include "widgets/panels/level/game_folder.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/history.h"
#include "widgets/panels/level/inspector_panel.h"
#include "widgets/panels/level/outline_panel.h"
#include "widgets/panels/level/problems_panel.h"
#include "widgets/panels/level/spawns_panel.h"
#include "widgets/panels/level/uses_panel.h"
#include "widgets/panels/level/world_map_panel.h"
#include "widgets/panels/level/world_sql.h"

namespace sweepscope::ui {

void install_level(Workspace& workspace, Viewport& viewport) {
    workspace.add_feature<History>(workspace, viewport);
    auto& go_to = workspace.add_feature<GoTo>(workspace, viewport);
    workspace.add_feature<CellNeighbours>(workspace, viewport);
    add_world_sql(workspace, viewport, go_to);
    offer_game_folder(workspace, usual_game_folders());

    // Each panel gives itself to the window.
    new OutlinePanel(workspace, viewport, go_to);
    new BookmarksPanel(workspace, viewport, go_to);
    new UsesPanel(workspace, viewport, go_to);
    new SpawnsPanel(workspace, viewport, go_to);
    new InspectorPanel(workspace);
    new ProblemsPanel(workspace, viewport, go_to);
    new WorldMapPanel(workspace, viewport, go_to);
}

} // namespace sweepscope::ui

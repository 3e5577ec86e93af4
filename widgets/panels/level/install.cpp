#include "widgets/panels/level/install.h"

#include "widgets/model/workspace.h"
#include "widgets/panels/level/game_folder.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/world_sql.h"

namespace sweepscope::ui {

void install_level(Workspace& workspace, Viewport& viewport) {
    add_history(workspace, viewport);
    auto& go_to = workspace.add_feature<GoTo>(workspace, viewport);
    add_cell_neighbours(workspace, viewport);
    add_world_sql(workspace, viewport, go_to);
    offer_game_folder(workspace, usual_game_folders());

    add_outline_panel(workspace, viewport, go_to);
    add_bookmarks_panel(workspace, viewport, go_to);
    add_uses_panel(workspace, viewport, go_to);
    add_spawns_panel(workspace, viewport, go_to);
    add_inspector_panel(workspace);
    add_problems_panel(workspace, viewport, go_to);
    add_world_map_panel(workspace, viewport, go_to);
}

} // namespace sweepscope::ui

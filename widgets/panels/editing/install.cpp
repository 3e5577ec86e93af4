#include "widgets/panels/editing/install.h"

#include "widgets/model/workspace.h"
#include "widgets/panels/editing/drive_tool.h"
#include "widgets/panels/editing/editor.h"
#include "widgets/panels/editing/place_tool.h"
#include "widgets/panels/editing/playback.h"
#include "widgets/panels/editing/scenario_commands.h"
#include "widgets/panels/editing/timeline.h"

namespace sweepscope::ui {

void install_editing(Workspace& workspace, Viewport& viewport) {
    auto& editor = workspace.add_feature<Editor>(workspace);
    auto& playback = workspace.add_feature<Playback>(workspace);
    add_run_drawing(workspace, viewport);
    add_look_through(workspace, viewport);
    add_move_tool(workspace, viewport, editor);
    workspace.add_feature<PlaceTool>(workspace, viewport, editor);
    workspace.add_feature<DriveTool>(workspace, viewport, playback);
    workspace.add_feature<ScenarioCommands>(workspace, viewport, editor, playback);
    add_feed_import(workspace);
    add_scenario_panel(workspace, viewport, editor);
    add_properties_panel(workspace, editor);
    add_rules_panel(workspace, viewport);
    add_timeline_panel(workspace);
}

} // namespace sweepscope::ui

#include "widgets/panels/view/install.h"

#include "widgets/model/workspace.h"
#include "widgets/panels/view/level_view.h"
#include "widgets/panels/view/mover_follower.h"

namespace sweepscope::ui {

void install_view(Workspace& workspace, Viewport& viewport) {
    auto& level = workspace.add_feature<LevelView>(workspace, viewport);
    auto& follower = workspace.add_feature<MoverFollower>(workspace.document(), viewport, level);
    add_select_tool(workspace, viewport, level);
    add_ruler_tool(workspace, viewport);
    add_layer_controls(workspace, level);
    add_camera_actions(workspace, viewport, level, follower);
}

} // namespace sweepscope::ui

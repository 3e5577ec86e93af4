#include "widgets/panels/view/install.h"

#include "widgets/model/workspace.h"
#include "widgets/panels/view/camera_actions.h"
#include "widgets/panels/view/layer_controls.h"
#include "widgets/panels/view/level_view.h"
#include "widgets/panels/view/mover_follower.h"
#include "widgets/panels/view/ruler_tool.h"
#include "widgets/panels/view/select_tool.h"

namespace sweepscope::ui {

void install_view(Workspace& workspace, Viewport& viewport) {
    auto& level = workspace.add_feature<LevelView>(workspace, viewport);
    auto& follower = workspace.add_feature<MoverFollower>(workspace.document(), viewport, level);
    workspace.add_feature<SelectTool>(workspace, viewport, level);
    workspace.add_feature<RulerTool>(workspace, viewport);
    add_layer_controls(workspace, level);
    add_camera_actions(workspace, viewport, level, follower);
}

} // namespace sweepscope::ui

#include "widgets/panels/debugger/install.h"

namespace sweepscope::ui {

void install_debugger(Workspace& workspace, Viewport& viewport) {
    add_stepping(workspace);
    add_call_tree_panel(workspace);
    add_why_panel(workspace);
    add_state_panel(workspace);
    add_why_not_panel(workspace);
    add_breakpoints_panel(workspace);
    add_compare_panel(workspace, viewport);
    add_sweep_view(workspace, viewport);
}

} // namespace sweepscope::ui

// The debugger: stepping, the call tree, the State, Why, Why not, Breakpoints and Compare panels, and the sweep's
// overlay.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_debugger(Workspace& workspace, Viewport& viewport);

// Its parts. Each adds itself to the workspace, and follows the document from then on.
void add_stepping(Workspace& workspace);
void add_call_tree_panel(Workspace& workspace);
void add_state_panel(Workspace& workspace);
void add_why_panel(Workspace& workspace);
void add_why_not_panel(Workspace& workspace);
void add_breakpoints_panel(Workspace& workspace);
void add_compare_panel(Workspace& workspace, Viewport& viewport);
void add_sweep_view(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

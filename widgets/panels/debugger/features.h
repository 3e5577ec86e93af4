// The parts of the debugger. Each adds itself to the workspace, and follows the document from then on.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void add_stepping(Workspace& workspace);
void add_call_tree_panel(Workspace& workspace);
void add_state_panel(Workspace& workspace);
void add_why_panel(Workspace& workspace);
void add_why_not_panel(Workspace& workspace);
void add_breakpoints_panel(Workspace& workspace);
void add_compare_panel(Workspace& workspace, Viewport& viewport);
void add_sweep_view(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

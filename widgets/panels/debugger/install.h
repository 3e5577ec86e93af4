// The debugger: stepping, the call tree, the State, Why, Why not, Breakpoints and Compare panels, and the sweep's
// overlay.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_debugger(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

// The audit in the window: the Findings panel, and the reachability layer with its route.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_findings(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

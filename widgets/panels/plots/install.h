// The Plots panel: a run's measures by tick, and the height and result of each sub-step at the cursor.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_plots(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

// The actions that choose what the view shows, and the Layers panel, which has a check box for each of them.
#pragma once

namespace sweepscope::ui {

class LevelView;
class Workspace;

void add_layer_controls(Workspace& workspace, LevelView& level);

} // namespace sweepscope::ui

// What the 3D view shows of the document, and the View menu.
#pragma once

namespace sweepscope::ui {

class LevelView;
class MoverFollower;
class Viewport;
class Workspace;

void install_view(Workspace& workspace, Viewport& viewport);

// Its parts. Each adds itself to the workspace, and follows the document from then on.
void add_select_tool(Workspace& workspace, Viewport& viewport, LevelView& level);
void add_ruler_tool(Workspace& workspace, Viewport& viewport);
void add_layer_controls(Workspace& workspace, LevelView& level);
void add_camera_actions(Workspace& workspace, Viewport& viewport, LevelView& level, MoverFollower& follower);

} // namespace sweepscope::ui

// The View menu's actions that move the camera.
#pragma once

namespace sweepscope::ui {

class LevelView;
class MoverFollower;
class Viewport;
class Workspace;

void add_camera_actions(Workspace& workspace, Viewport& viewport, LevelView& level, MoverFollower& follower);

} // namespace sweepscope::ui

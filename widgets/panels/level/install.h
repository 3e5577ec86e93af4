// The level inspector: the outline, the Inspector, Go To, bookmarks, the world map, searches, problems and world SQL.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_level(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

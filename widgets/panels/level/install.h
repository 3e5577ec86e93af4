// The level inspector: the outline, the Inspector, Go To, bookmarks, the world map, searches, problems and world SQL.
#pragma once

namespace sweepscope::ui {

class GoTo;
class Viewport;
class Workspace;

void install_level(Workspace& workspace, Viewport& viewport);

// Its parts. Each adds itself to the workspace, and follows the document from then on.
void add_history(Workspace& workspace, Viewport& viewport);
void add_cell_neighbours(Workspace& workspace, Viewport& viewport);
void add_outline_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to);
void add_bookmarks_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to);
void add_uses_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to);
void add_spawns_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to);
void add_problems_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to);
void add_world_map_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to);
void add_inspector_panel(Workspace& workspace);

} // namespace sweepscope::ui

// Editing and playing a scenario: its tree, properties and rules, the placing tools, driving, and the timeline.
#pragma once

namespace sweepscope::ui {

class Editor;
class Viewport;
class Workspace;

void install_editing(Workspace& workspace, Viewport& viewport);

// Its parts. Each adds itself to the workspace, and follows the document from then on.
void add_run_drawing(Workspace& workspace, Viewport& viewport);
void add_look_through(Workspace& workspace, Viewport& viewport);
void add_move_tool(Workspace& workspace, Viewport& viewport, Editor& editor);
void add_feed_import(Workspace& workspace);
void add_scenario_panel(Workspace& workspace, Viewport& viewport, Editor& editor);
void add_properties_panel(Workspace& workspace, Editor& editor);
/// While any switch is on, the viewport says so.
void add_rules_panel(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

// The Rules panel lists the known ways to differ from retail with their symptoms, and turns them on in the scenario.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

/// While any switch is on, the viewport says so.
void add_rules_panel(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

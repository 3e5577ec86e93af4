// The Scenario panel shows what the scenario is about, and lists its movers, probes, spawns, inputs and expectations.
#pragma once

namespace sweepscope::ui {

class Editor;
class Viewport;
class Workspace;

void add_scenario_panel(Workspace& workspace, Viewport& viewport, Editor& editor);

} // namespace sweepscope::ui

// Editing and playing a scenario: its tree, properties and rules, the placing tools, driving, and the timeline.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_editing(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

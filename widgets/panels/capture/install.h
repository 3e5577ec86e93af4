// Other engines' captures, dumps and log lines: opening them, and the Capture and Log panels.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_capture(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

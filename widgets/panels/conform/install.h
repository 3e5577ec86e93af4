// Tools > Test an Engine.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_conform(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

// The panels that show what a sweep works with: Shadow cells, BSP, Contacts and Registration.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_sweep(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

// What the 3D view shows of the document, and the View menu.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_view(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

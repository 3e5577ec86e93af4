// Exporting repros and meshes, copying a bug report, and importing a mesh.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_export(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

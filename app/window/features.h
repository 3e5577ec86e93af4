// The features of the window: one for each folder of widgets/panels. The build writes the list.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_features(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

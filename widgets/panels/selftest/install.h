// Help > Check Against My Dats: the self-test, and its summary to paste into a bug report.
#pragma once

namespace sweepscope::ui {

class Viewport;
class Workspace;

void install_selftest(Workspace& workspace, Viewport& viewport);

} // namespace sweepscope::ui

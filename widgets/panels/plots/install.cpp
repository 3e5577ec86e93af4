#include "widgets/panels/plots/install.h"

#include "widgets/panels/plots/plots_panel.h"

namespace sweepscope::ui {

void install_plots(Workspace& workspace, Viewport& /*viewport*/) {
    new PlotsPanel(workspace); // it gives itself to the window
}

} // namespace sweepscope::ui

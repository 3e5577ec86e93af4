#include "widgets/panels/findings/install.h"

#include "widgets/model/panels.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/findings/findings_panel.h"
#include "widgets/panels/findings/mover_options.h"
#include "widgets/panels/findings/reach_layer.h"

namespace sweepscope::ui {

void install_findings(Workspace& workspace, Viewport& viewport) {
    auto* panel = new FindingsPanel(workspace, viewport);
    workspace.panels().add({.id = "findings",
                            .title = "Findings",
                            .area = PanelArea::Bottom,
                            .order = 60,
                            .key = 'F',
                            .tooltip = "The holes, leaks and traps that an audit has found.",
                            .height = 240},
                           panel);
    auto& layer = workspace.add_feature<ReachLayer>(workspace, viewport, [panel] { return panel->settings(); });
    panel->mover_options().on_change(&layer, [&layer] { layer.keep_up(); });
    panel->add_button(layer.action());
}

} // namespace sweepscope::ui

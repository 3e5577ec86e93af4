#include "core/tools/draw/result_color.h"
#include "core/tools/draw/sweep_overlay.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/install.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {
namespace {

draw::Hud sweep_legend() {
    draw::Hud legend{.corner = draw::HudCorner::BottomLeft, .in_a_row = true};
    for (const TransitionState result :
         {TransitionState::OK, TransitionState::Adjusted, TransitionState::Slid, TransitionState::Collided}) {
        legend.lines.push_back({std::string(name_of(result)), draw::color_of(result), colors::quiet_text});
    }
    legend.lines.push_back({"wanted", colors::wanted, colors::quiet_text});
    legend.lines.push_back({"contact plane", colors::contact_plane, colors::quiet_text});
    return legend;
}

/// Keeps the sweep at the cursor drawn in the view.
class SweepView : public QObject {
public:
    SweepView(Workspace& workspace, Viewport& viewport) : document_(workspace.document()), viewport_(viewport) {
        const MenuGroup menu{workspace.actions(), Menu::Debug, 60};
        toggle_ = menu.add({.id = "debug.show_sweep",
                            .text = "Draw the Sweep",
                            .shortcut = "F12",
                            .tooltip = "Draw the spheres, the paths, what was hit and the contact plane.",
                            .checkable = true,
                            .checked = true});
        connect(toggle_, &QAction::toggled, this, &SweepView::redraw);
        connect(&document_, &Document::cursor_changed, this,
                [this, &workspace] { workspace.attempt([this] { redraw(); }); });
    }

private:
    void redraw() {
        const auto trace = document_.trace();
        const bool shown = trace && trace->actor && toggle_->isChecked();
        viewport_.set_overlay("sweep", shown ? draw::sweep_overlay(*trace, *document_.view(), document_.cursor().event)
                                             : draw::Overlay{});
        viewport_.set_hud("sweep", shown ? sweep_legend() : draw::Hud{});
    }

    Document& document_;
    Viewport& viewport_;
    QAction* toggle_ = nullptr;
};

} // namespace

void add_sweep_view(Workspace& workspace, Viewport& viewport) {
    workspace.add_feature<SweepView>(workspace, viewport);
}

} // namespace sweepscope::ui

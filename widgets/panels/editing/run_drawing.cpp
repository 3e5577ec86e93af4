// RunDrawing keeps the overlays of run_overlays.h in step with the cursor.
#include "core/tools/draw/run_overlays.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/install.h"
#include "widgets/viewport/viewport.h"

#include <QObject>

namespace sweepscope::ui {
namespace {

class RunDrawing : public QObject {
public:
    RunDrawing(Workspace& workspace, Viewport& viewport)
        : workspace_(workspace), viewport_(viewport),
          trails_(MenuGroup{workspace.actions(), Menu::Scenario, 60}.add_toggle(
              {.id = "trails",
               .text = "Show Trails",
               .shortcut = "Ctrl+K, T",
               .tooltip = "Draw the way that each mover goes, coloured by result.",
               .checked = true},
              [this](bool) { draw(); })) {
        connect(&workspace.document(), &Document::trace_changed, this,
                [this] { workspace_.attempt([this] { draw(); }); });
        connect(&viewport, &Viewport::camera_changed, this, [this] {
            if (viewport_.is_looking_through() != drawn_looking_through_) {
                workspace_.attempt([this] { draw(); });
            }
        });
    }

private:
    void draw() {
        const Document& document = workspace_.document();
        if (!document.run()) {
            return;
        }
        const Run& run = *document.run();
        const Sample* sample = document.cursor_sample();
        const draw::Overlay blank{.landblock = sample ? sample->cell.landblock() : viewport_.camera().target.landblock};
        drawn_looking_through_ = viewport_.is_looking_through();

        draw::Overlay trails = blank;
        if (trails_->isChecked()) {
            draw::add_trails(trails, run, document.cursor());
        }
        viewport_.set_overlay("editing.trails", std::move(trails));

        // From the eye, the camera's own sphere would fill the view.
        draw::Overlay probes = blank;
        if (!drawn_looking_through_) {
            draw::add_probes(probes, run, *document.state(), document.cursor());
            draw::add_placement_tries(probes, *document.trace());
        }
        viewport_.set_overlay("editing.probes", std::move(probes));

        draw::Overlay crowd = blank;
        crowd.occlusion = draw::Occlusion::Ignored; // the server's positions are under the bodies that crowd round them
        draw::add_crowd(crowd, run, *document.state(), document.cursor().mover);
        viewport_.set_overlay("editing.crowd", std::move(crowd));
    }

    Workspace& workspace_;
    Viewport& viewport_;
    QAction* trails_;
    bool drawn_looking_through_ = false;
};

} // namespace

void add_run_drawing(Workspace& workspace, Viewport& viewport) {
    workspace.add_feature<RunDrawing>(workspace, viewport);
}

} // namespace sweepscope::ui

// LookThrough shows the view from the eye of a camera probe, tick by tick.
#include "core/base/ids.h"
#include "core/model/scenario/anchors.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/install.h"
#include "widgets/viewport/viewport.h"

#include <QObject>

namespace sweepscope::ui {
namespace {

/// The cursor's camera, one that follows the cursor's mover, or else the first.
ObjectId camera_to_look_through(const Run& run, ObjectId at_cursor) {
    ObjectId found;
    for (const Probe& probe : run.scenario().probes) {
        const auto* chase = std::get_if<ChaseCamera>(&probe.kind);
        if (chase == nullptr && !std::holds_alternative<FreeCamera>(probe.kind)) {
            continue;
        }
        if (probe.id == at_cursor || (chase != nullptr && chase->mover == at_cursor)) {
            return probe.id;
        }
        found = found ? found : probe.id;
    }
    return found;
}

class LookThrough : public QObject {
public:
    LookThrough(Workspace& workspace, Viewport& viewport)
        : workspace_(workspace), document_(workspace.document()), viewport_(viewport),
          looking_(MenuGroup{workspace.actions(), Menu::Scenario, 60}.add_toggle(
              {.id = "look_through",
               .text = "Look Through Camera",
               .shortcut = "V",
               .tooltip = "Show the level from the eye of a camera probe.",
               .icon = "camera-video",
               .toolbar = Toolbar::Main},
              [this](bool on) { set_looking(on); })) {
        connect(&document_, &Document::trace_changed, this, [this] {
            if (camera_) {
                show_eye();
            }
        });
        connect(&document_, &Document::opened, this, [this] { looking_->setChecked(false); });
        connect(&viewport, &Viewport::look_through_ended, this, [this] { looking_->setChecked(false); });
    }

private:
    void set_looking(bool on) {
        camera_ =
            on && document_.run() ? camera_to_look_through(*document_.run(), document_.cursor().mover) : ObjectId{};
        if (camera_) {
            show_eye();
        } else if (on) {
            workspace_.notify("There is no camera to look through. Scenario > Add Chase Camera adds one.");
            looking_->setChecked(false);
        } else {
            viewport_.look_through(std::nullopt);
        }
    }

    void show_eye() {
        const Run& run = *document_.run();
        const std::optional<std::size_t> track = run.find_track(camera_);
        const Probe* probe = run.scenario().find_probe(camera_);
        if (!track || probe == nullptr) {
            looking_->setChecked(false);
            return;
        }
        const Sample& sample = run.sample(*track, probe->tick.value_or(document_.cursor().tick));
        if (sample.has(SampleFlag::Present)) {
            const Position eye = sample.position();
            viewport_.look_through(Camera::looking(spot_of(eye), eye.frame.origin + eye.frame.forward() * 2.0f));
        }
    }

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    QAction* looking_;
    /// The probe that is being looked through.
    ObjectId camera_;
};

} // namespace

void add_look_through(Workspace& workspace, Viewport& viewport) {
    workspace.add_feature<LookThrough>(workspace, viewport);
}

} // namespace sweepscope::ui

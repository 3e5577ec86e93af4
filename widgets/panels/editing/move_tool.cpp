// The MoveTool puts a gizmo on each anchor of the edited item, and moves or turns it as the user drags.
#include "core/formats/content/spawn_probes.h"
#include "core/model/scenario/anchors.h"
#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/picked_position.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/editor.h"
#include "widgets/panels/editing/gizmo.h"
#include "widgets/panels/editing/install.h"
#include "widgets/viewport/tool.h"
#include "widgets/viewport/viewport.h"

#include <QLineF>

namespace sweepscope::ui {
namespace {

constexpr float turn_snap_degrees = 15;
/// Near the horizon a pixel is a very long way.
constexpr float longest_drag = 500;

Gizmo gizmo_of(const Anchor& anchor) {
    return {spot_of(anchor.position), anchor.position.frame.get_heading(), !anchor.is_target};
}

std::optional<Position> turned(const Anchor& anchor, const PointerEvent& from, const PointerEvent& to) {
    const std::optional<Vec3> grabbed = offset_on_level(gizmo_of(anchor), from.ray);
    const std::optional<Vec3> now = offset_on_level(gizmo_of(anchor), to.ray);
    if (!grabbed || !now) {
        return std::nullopt;
    }
    Position position = anchor.position;
    const float before = position.frame.get_heading();
    const float unit = to.modifiers.testFlag(Qt::ShiftModifier) ? turn_snap_degrees : 0.5f;
    const float after = std::round((before + heading_of(*now) - heading_of(*grabbed)) / unit) * unit;
    // About the vertical, so that a tilted object stays tilted.
    position.frame.grotate(unit_z * glm::radians(before - after));
    return position;
}

class MoveTool : public ViewportTool {
public:
    MoveTool(Workspace& workspace, Viewport& viewport, Editor& editor)
        : workspace_(workspace), document_(workspace.document()), viewport_(viewport), editor_(editor),
          shown_(MenuGroup{workspace.actions(), Menu::Edit, 40}.add_toggle(
              {.id = "edit.gizmo",
               .text = "Move and Turn with Gizmos",
               .shortcut = "G",
               .tooltip = "Show arrows and a ring on the selected mover, probe or spawn.",
               .icon = "arrows-move",
               .checked = true},
              [this](bool) { draw(); })),
          snap_(MenuGroup{workspace.actions(), Menu::Edit, 40}.add(
              {.id = "edit.snap",
               .text = "Snap to the Floor",
               .shortcut = "Shift+G",
               .tooltip = "Keep what is dragged sideways on the floor, instead of at its height.",
               .checkable = true,
               .checked = true})) {
        viewport.add_tool(this);
        connect(&editor, &Editor::item_changed, this, &MoveTool::draw);
        connect(&document_, &Document::scenario_changed, this, &MoveTool::draw);
        connect(&document_, &Document::run_changed, this, &MoveTool::draw);
        connect(&document_, &Document::opened, this, [this] { held_.reset(); });
        connect(&viewport, &Viewport::camera_changed, this, &MoveTool::draw);
    }

    bool press(const PointerEvent& event) override {
        held_ = event.button == Qt::LeftButton ? hold_at(event) : std::nullopt;
        if (held_) {
            held_->gesture = document_.new_gesture();
        }
        return held_.has_value();
    }

    void drag(const PointerEvent& event) override {
        workspace_.attempt([&] {
            const std::optional<Position> position = held_ ? dragged_position(*held_, event) : std::nullopt;
            if (position && distance(*position, held_->anchor.position) < longest_drag) {
                document_.edit(
                    held_->grip == Grip::Turn ? "Turn" : "Move",
                    [&](Scenario& scenario) { move_anchor(scenario, *document_.run(), held_->anchor, *position); },
                    held_->gesture);
            }
        });
    }

    void release(const PointerEvent& event) override {
        held_.reset();
        hover(event);
    }

    /// Selects a probe, which has no polygons to be picked by.
    bool click(const PointerEvent& event) override {
        constexpr double reach_pixels = 10;
        if (event.button != Qt::LeftButton || !document_.run()) {
            return false;
        }
        for (const Probe& probe : document_.scenario().probes) {
            for (const Anchor& anchor : anchors_of(document_.scenario(), *document_.run(), probe.id)) {
                const std::optional<QPointF> pixel = viewport_.project(spot_of(anchor.position));
                if (pixel && QLineF(*pixel, event.position).length() < reach_pixels) {
                    editor_.choose(ScenarioItem::of(probe.id));
                    return true;
                }
            }
        }
        return false;
    }

    void hover(const PointerEvent& event) override {
        const std::optional<Hold> before = std::exchange(hovered_, hold_at(event));
        if (before.has_value() != hovered_.has_value() || (before && before->grip != hovered_->grip)) {
            draw();
        }
    }

private:
    struct Hold {
        /// As it was when the drag began.
        Anchor anchor;
        Grip grip = Grip::None;
        PointerEvent pressed;
        int gesture = 0;
    };

    std::vector<Anchor> anchors() const {
        if (!document_.run() || !shown_->isChecked() || viewport_.is_looking_through()) {
            return {};
        }
        return anchors_of(document_.scenario(), *document_.run(), editor_.item().actor());
    }

    std::optional<Hold> hold_at(const PointerEvent& event) const {
        std::optional<Hold> best;
        for (const Anchor& anchor : anchors()) {
            const Grip grip = grip_at(viewport_, gizmo_of(anchor), event.position);
            if (grip == Grip::Floor || (grip != Grip::None && !best)) {
                best = Hold{anchor, grip, event};
            }
        }
        return best;
    }

    std::optional<Position> dragged_position(const Hold& hold, const PointerEvent& event) const {
        const Anchor& anchor = hold.anchor;
        if (hold.grip == Grip::Turn) {
            return turned(anchor, hold.pressed, event);
        }
        if (hold.grip == Grip::Floor) {
            return dragged_over_floor(hold, event);
        }
        const std::optional<float> grabbed = distance_along(gizmo_of(anchor), hold.grip, hold.pressed.ray);
        const std::optional<float> now = distance_along(gizmo_of(anchor), hold.grip, event.ray);
        if (!grabbed || !now || std::abs(*now - *grabbed) > longest_drag) {
            return std::nullopt;
        }
        Spot spot = spot_of(anchor.position);
        spot.point += axis_of(hold.grip) * (*now - *grabbed);
        const Position moved = draw::moved_to(*document_.view(), anchor.position, spot);
        if (hold.grip == Grip::Up || anchor.footing != Footing::Standing || !snap_->isChecked()) {
            return moved;
        }
        const Mover body = draw::stated_mover(document_.scenario(), *document_.world(), anchor.actor);
        Sweeper sweeper(*document_.view());
        return formats::resting_place(sweeper, document_.state()->objects, {body, moved}).value_or(moved);
    }

    std::optional<Position> dragged_over_floor(const Hold& hold, const PointerEvent& event) const {
        const Anchor& anchor = hold.anchor;
        const std::optional<draw::Hit> hit =
            draw::surface_under(viewport_.pick(event.ray), *document_.state(), anchor.actor);
        if (snap_->isChecked() && anchor.footing != Footing::Aloft && hit && draw::is_floor(*hit)) {
            const Mover body = draw::stated_mover(document_.scenario(), *document_.world(), anchor.actor);
            return draw::position_on(*document_.view(), document_.state()->objects, *hit, anchor.footing, body,
                                     anchor.position.frame.rotation());
        }
        const std::optional<Vec3> offset = offset_on_level(gizmo_of(anchor), event.ray);
        if (!offset || length(*offset) > longest_drag) {
            return std::nullopt;
        }
        return draw::moved_to(*document_.view(), anchor.position,
                              {anchor.position.cell.landblock(), anchor.position.frame.origin + *offset});
    }

    void draw() {
        const std::optional<Hold>& lit = held_ ? held_ : hovered_;
        draw::Overlay overlay{.occlusion = draw::Occlusion::Ignored};
        for (const Anchor& anchor : anchors()) {
            if (overlay.empty()) {
                overlay.landblock = anchor.position.cell.landblock();
            }
            const bool is_lit = lit && lit->anchor.is_target == anchor.is_target;
            overlay.append(draw_gizmo(viewport_, gizmo_of(anchor), is_lit ? lit->grip : Grip::None));
        }
        viewport_.set_overlay("editing.gizmo", std::move(overlay));
    }

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    Editor& editor_;
    QAction* shown_;
    QAction* snap_;
    std::optional<Hold> hovered_;
    std::optional<Hold> held_;
};

} // namespace

void add_move_tool(Workspace& workspace, Viewport& viewport, Editor& editor) {
    workspace.add_feature<MoveTool>(workspace, viewport, editor);
}

} // namespace sweepscope::ui

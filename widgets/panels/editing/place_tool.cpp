#include "widgets/panels/editing/place_tool.h"

#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/picked_position.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/model_browser.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/editor.h"
#include "widgets/viewport/viewport.h"

#include <QMainWindow>

namespace sweepscope::ui {
namespace {

constexpr const char* preview_name = "editing.place";

std::string placing_prompt(NewActor kind, bool aiming) {
    switch (kind) {
    case NewActor::Sweep:
        return aiming ? "Click where the player tries to go." : "Click where the player stands.";
    case NewActor::Missile:
        return aiming ? "Click what the missile is shot at." : "Click where the missile is shot from.";
    case NewActor::FreeCamera:
        return aiming ? "Click where the camera wants to be." : "Click where the camera pivots.";
    default:
        return "Click where it stands.";
    }
}

} // namespace

PlaceTool::PlaceTool(Workspace& workspace, Viewport& viewport, Editor& editor)
    : workspace_(workspace), document_(workspace.document()), viewport_(viewport), editor_(editor) {
    add_actions();
    connect(&document_, &Document::opened, this, &PlaceTool::end);
    connect(&document_, &Document::scenario_changed, this, [this] {
        if (unaimed_ && anchors_of(document_.scenario(), *document_.run(), unaimed_->actor).empty()) {
            end();
        }
    });
}

void PlaceTool::add_actions() {
    add_action(NewActor::Sweep,
               {.id = "place.sweep",
                .text = "Place Player and Sweep",
                .shortcut = "P",
                .tooltip = "Click where a player stands, and then where it tries to go. The sweep runs at once.",
                .icon = "arrow-right-circle",
                .toolbar = Toolbar::Main});
    add_action(NewActor::Player, {.id = "place.player",
                                  .text = "Add Player",
                                  .shortcut = "B",
                                  .tooltip = "Click to add a player that lives from tick to tick, and can be driven.",
                                  .icon = "person-plus",
                                  .toolbar = Toolbar::Main});
    add_action(NewActor::Creature, {.id = "place.creature",
                                    .text = "Add Creature",
                                    .shortcut = "Ctrl+K, C",
                                    .tooltip = "Click to add a creature. Give it any Setup and scale in Properties."});
    add_action(NewActor::Spheres, {.id = "place.spheres",
                                   .text = "Add Plain Spheres",
                                   .shortcut = "Ctrl+K, B",
                                   .tooltip = "Click to add a mover that is one or two spheres of any size."});
    add_action(NewActor::Missile, {.id = "place.missile",
                                   .text = "Add Missile",
                                   .shortcut = "Ctrl+K, M",
                                   .tooltip = "Click where a missile starts, and then what it is shot at."});
    add_action(NewActor::Spawn, {.id = "place.spawn",
                                 .text = "Add Door or Object...",
                                 .shortcut = "Ctrl+K, O",
                                 .tooltip = "Choose a model, and click to add it as a server's object.",
                                 .icon = "box"});
    add_action(NewActor::Placement,
               {.id = "place.placement",
                .text = "Add Placement Probe",
                .shortcut = "Ctrl+K, P",
                .tooltip = "Click to ask whether a body would fit there, and see each spot that is tried.",
                .icon = "bullseye"});
    add_action(NewActor::FreeCamera,
               {.id = "place.free_camera",
                .text = "Add Free Camera",
                .shortcut = "Ctrl+K, F",
                .tooltip = "Click a pivot and then an eye, to sweep retail's camera between them."});
}

void PlaceTool::add_action(NewActor kind, ActionSpec spec) {
    const MenuGroup menu{workspace_.actions(), Menu::Scenario, 10};
    spec.checkable = true;
    actions_[kind] = menu.add(spec, [this, kind] {
        const bool was_in_use = kind_ == kind;
        end();
        if (!was_in_use && document_.run() && (kind != NewActor::Spawn || choose_setup())) {
            begin(kind);
        }
    });
    actions_[kind]->setIconVisibleInMenu(true);
}

bool PlaceTool::choose_setup() {
    const std::optional<DatId> model = choose_model(workspace_, "Add Door or Object", setup_);
    if (model) {
        setup_ = document_.world()->require_model(*model)->id;
    }
    return model.has_value();
}

void PlaceTool::begin(NewActor kind) {
    kind_ = kind;
    gesture_ = document_.new_gesture();
    viewport_.add_tool(this);
    key_catcher_.emplace(workspace_.window(), *this);
    viewport_.set_pointer(Qt::CrossCursor);
    viewport_.take_keyboard();
    show_state();
}

void PlaceTool::end() {
    if (std::exchange(kind_, std::nullopt)) {
        viewport_.remove_tool(this);
        viewport_.set_pointer(Qt::ArrowCursor);
        viewport_.clear_overlay(preview_name);
    }
    unaimed_.reset();
    key_catcher_.reset();
    show_state();
}

void PlaceTool::show_state() {
    for (const auto& [kind, action] : actions_) {
        action->setChecked(kind_ == kind);
    }
    draw::Hud hud;
    if (kind_) {
        hud.lines = {
            {.text = placing_prompt(*kind_, unaimed_.has_value()) + " Esc stops.", .color = colors::selection}};
    }
    viewport_.set_hud(preview_name, hud);
}

std::optional<Position> PlaceTool::position_at(const PointerEvent& event) const {
    std::optional<draw::Hit> hit = draw::surface_under(viewport_.pick(event.ray), *document_.state());
    if (!hit) {
        return std::nullopt;
    }
    WorldView& view = *document_.view();
    const DynamicObjects& objects = document_.state()->objects;
    if (!unaimed_) {
        return draw::position_on(view, objects, *hit, footing_of(*kind_), human_mover());
    }
    // A click on a wall or a door means "walk at it", not "climb it".
    if (kind_ == NewActor::Sweep && !draw::is_floor(*hit)) {
        hit->spot.point.z = unaimed_->position.frame.origin.z;
        return draw::moved_to(view, unaimed_->position, hit->spot);
    }
    return draw::position_on(view, objects, *hit, kind_ == NewActor::FreeCamera ? Footing::Aloft : Footing::Exact,
                             human_mover());
}

void PlaceTool::hover(const PointerEvent& event) {
    draw::Overlay overlay;
    // What cannot be previewed is reported if the user clicks there.
    failure_of([&] {
        if (const std::optional<Position> position = position_at(event)) {
            overlay.landblock = position->cell.landblock();
            const Color colour = colors::selection;
            draw::add_dot(overlay, position->frame.origin, colour);
            draw::add_label(overlay, position->frame.origin, to_string(position->cell));
            if (unaimed_) {
                draw::add_arrow(overlay, unaimed_->position.origin_in(overlay.landblock), position->frame.origin,
                                {colour, 2, true});
            } else if (footing_of(*kind_) == Footing::Standing) {
                draw::add_mover(overlay, human_mover(), *position, {colour, 0.1f, 1});
            }
        }
    });
    viewport_.set_overlay(preview_name, std::move(overlay));
}

bool PlaceTool::click(const PointerEvent& event) {
    if (event.button != Qt::LeftButton) {
        end();
        return true;
    }
    workspace_.attempt([&] {
        if (const std::optional<Position> position = position_at(event)) {
            place(*position);
        } else {
            workspace_.notify("There is nothing there to stand on.");
        }
    });
    return true;
}

bool PlaceTool::double_click(const PointerEvent& event) {
    return click(event);
}

void PlaceTool::place(const Position& position) {
    const NewActor kind = *kind_;
    const QString name = actions_.at(kind)->iconText();
    if (unaimed_) {
        document_.edit(name, [&](Scenario& scenario) { aim_actor(scenario, unaimed_->actor, position); }, gesture_);
        end();
        return;
    }
    ObjectId id;
    document_.edit(
        name, [&](Scenario& scenario) { id = add_actor(scenario, *document_.run(), kind, position, setup_); },
        gesture_);
    editor_.choose(ScenarioItem::of(id));
    if (document_.scenario().find_mover(id) != nullptr) {
        document_.set_tick(document_.scenario().first_tick());
    }
    if (needs_aiming(kind)) {
        unaimed_ = Anchor{.actor = id, .position = position};
        show_state();
    } else {
        end();
    }
}

} // namespace sweepscope::ui

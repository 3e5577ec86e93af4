#include "widgets/panels/findings/reach_layer.h"

#include "core/model/scenario/sample.h"
#include "core/tools/draw/pick.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/workspace.h"

#include <QAction>

namespace sweepscope::ui {
namespace {

constexpr const char* reach_name = "audit.reach";
constexpr const char* route_name = "audit.route";
/// Clear of the floor, which would hide half of each mark.
constexpr Vec3 above_floor{0, 0, 0.12f};

/// The ways from each spot to the next, as a web over the floor.
draw::Overlay reach_overlay(const audit::Reachability& reach) {
    draw::Overlay overlay{reach.landblock, draw::Occlusion::Hidden};
    for (const audit::Reachability::Spot& spot : reach.spots) {
        draw::add_line(overlay, reach.spots[spot.previous].origin + above_floor, spot.origin + above_floor,
                       {colors::contact_plane.faded(0.45f), 1});
        draw::add_dot(overlay, spot.origin + above_floor, colors::contact_plane, 5);
    }
    draw::add_label(overlay, reach.spots.front().origin + above_floor, "start");
    return overlay;
}

auto what_the_walk_depends_on(const audit::AuditSettings& settings) {
    return std::tie(settings.rules, settings.setup, settings.scale, settings.jump, settings.spawns,
                    settings.removed_spawns);
}

} // namespace

ReachLayer::ReachLayer(Workspace& workspace, Viewport& viewport, std::function<audit::AuditSettings()> settings)
    : workspace_(workspace), viewport_(viewport), settings_(std::move(settings)) {
    const MenuGroup menu{workspace.actions(), Menu::Tools, 50};
    action_ = menu.add_toggle({.id = "audit.reach",
                               .text = "Reachability",
                               .shortcut = "Ctrl+H, R",
                               .tooltip = "Show where the audit's mover can get to from here, and by which route.",
                               .icon = "signpost-split"},
                              [this](bool on) { set_active(on); });
    connect(&workspace.document(), &Document::run_changed, this, &ReachLayer::keep_up);
}

void ReachLayer::end() {
    action_->setChecked(false);
}

void ReachLayer::set_active(bool active) {
    workspace_.jobs().cancel(reach_name);
    asked_.reset();
    clear();
    if (!active) {
        viewport_.remove_tool(this);
        viewport_.set_hud(reach_name, {});
        return;
    }
    viewport_.add_tool(this);
    viewport_.take_keyboard();
    const Focus& focus = viewport_.focus();
    const Sample* mover = workspace_.document().cursor_sample();
    const bool from_mover = mover != nullptr && mover->cell.landblock() == focus.cell.landblock();
    flood_from(from_mover ? mover->position() : Position{focus.cell, Frame(focus.point)});
}

void ReachLayer::clear() {
    reach_.reset();
    viewport_.clear_overlay(reach_name);
    viewport_.clear_overlay(route_name);
}

void ReachLayer::keep_up() {
    if (!asked_) {
        return;
    }
    const std::shared_ptr<const OpenedWorld> world = workspace_.document().opened_world();
    if (world->source.dats != asked_->world->source.dats || world->source.dumps != asked_->world->source.dumps ||
        world->source.use_dats != asked_->world->source.use_dats) {
        end();
        return;
    }
    workspace_.attempt([&] {
        const audit::AuditSettings now = settings_();
        if (world != asked_->world || what_the_walk_depends_on(now) != what_the_walk_depends_on(asked_->settings)) {
            flood_from(Position(asked_->start));
        }
    });
}

void ReachLayer::flood_from(const Position& start) {
    const std::shared_ptr<const OpenedWorld> world = workspace_.document().opened_world();
    if (!world) {
        say("Open dats or a scenario first.");
        return;
    }
    asked_ = {world, start, settings_()};
    clear();
    say("Walking…");
    const auto failed = [this](const QString& message) { say(fmt::format("No start: {}.", message.toStdString())); };
    workspace_.jobs().start(
        {.title = "Finding what is reachable",
         .key = reach_name,
         .owner = this,
         .failed = failed,
         .cancelled = [this] { say("Cancelled."); }},
        [world, start, chosen = asked_->settings](Progress& progress) {
            return audit::find_reachability(*world, start, chosen, progress);
        },
        [this](audit::Reachability reach) {
            reach_ = std::move(reach);
            viewport_.set_overlay(reach_name, reach_overlay(*reach_));
            show_route(std::nullopt);
        });
}

void ReachLayer::show_route(const std::optional<Vec3>& target) {
    draw::Overlay overlay{reach_->landblock};
    const audit::Reachability::Spot* spot = target ? reach_->spot_at(*target) : nullptr;
    if (spot) {
        std::vector<Vec3> route = reach_->route_to(*spot);
        std::ranges::for_each(route, [](Vec3& point) { point += above_floor * 2.0f; });
        draw::add_polyline(overlay, route, {colors::selection, 4});
        say(fmt::format("A route of {} m leads to cell {}.", format_number(spot->distance, 0), spot->cell));
    } else {
        say(target ? "The mover cannot get there within this landblock." : "Point at a floor to see the route to it.");
    }
    viewport_.set_overlay(route_name, std::move(overlay));
}

void ReachLayer::say(const std::string& line) {
    draw::Hud hud;
    hud.lines.push_back({"Reachability: " + line});
    hud.lines.push_back({"Click a floor to start from there. Esc ends."});
    viewport_.set_hud(reach_name, action_->isChecked() ? std::move(hud) : draw::Hud{});
}

void ReachLayer::hover(const PointerEvent& event) {
    if (reach_ && !workspace_.jobs().is_running(reach_name)) {
        const std::vector<draw::Hit> hits = viewport_.pick(event.ray);
        show_route(hits.empty() ? std::nullopt : std::optional(hits.front().spot.in(reach_->landblock)));
    }
}

bool ReachLayer::click(const PointerEvent& event) {
    const std::vector<draw::Hit> hits = viewport_.pick(event.ray);
    if (event.button != Qt::LeftButton || hits.empty()) {
        return false;
    }
    const draw::Hit& hit = hits.front();
    workspace_.attempt([&] { flood_from({hit.cell, Frame(hit.spot.in(hit.cell.landblock()))}); });
    return true;
}

} // namespace sweepscope::ui

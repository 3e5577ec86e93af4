#include "core/tools/conform/route.h"

#include "core/tools/conform/dice.h"

namespace sweepscope::conform {
namespace {

enum class Facet : std::uint8_t {
    Context,
    Mover,
    Start,
    Sequence,
    Return,
    Polygon,
    Cell,
    Ending,
    Place,
    Margin,
    Slope,
    Status,
    State
};

std::uint32_t purpose_bit(Call call) {
    using enum Call;
    constexpr std::array purposes{StepUp, StepDown, CheckWalkable, Confirmation, EdgeSlide, CheckOtherCells};
    const auto found = std::ranges::find(purposes, call);
    return found == purposes.end() ? 0 : 1U << (found - purposes.begin());
}

// Nearly every sweep passes things by, so these say nothing about what came before or after.
bool is_passing(Reason reason) {
    using enum Reason;
    return reason == OutsideBounds || reason == Missed || reason == NoShapes || reason == NotOverCell ||
           reason == AboveTerrain;
}

// How near a number came to its limit, the more finely the nearer.
int margin_class(float ratio) {
    constexpr std::array bounds{0.25f, 0.5f, 0.7f, 0.8f, 0.9f, 0.97f, 1.0f, 1.03f, 1.1f, 1.25f, 1.5f};
    const auto passed = std::ranges::count_if(bounds, [ratio](float bound) { return std::abs(ratio) > bound; });
    return static_cast<int>(ratio < 0 ? -passed : passed);
}

// A floor, a slope, a wall, an overhang or a ceiling.
int slope_class(const Vec3& normal) {
    constexpr std::array bounds{-0.999f, -0.01f, 0.01f, 0.66f, 0.999f};
    return static_cast<int>(std::ranges::count_if(bounds, [&](float bound) { return normal.z > bound; }));
}

// Which planes the sweep holds just now, and whether its two grounds are one.
std::uint64_t planes_held(const CollisionInfo& info) {
    const auto contact = info.contact_plane.get();
    const auto last_known = info.last_known_contact_plane.get();
    return mixed(contact.has_value(), last_known.has_value(), info.sliding_normal.valid,
                 contact && last_known && contact->plane.normal != last_known->plane.normal);
}

bool turns(const Request& request) {
    return start_of(request).frame.rotation() != target_of(request).frame.rotation();
}

// What decides whether it passes through another creature.
std::uint32_t status_of(const Mover& mover) {
    using enum MoverFlag;
    return mover.flags.bits() & MoverFlags{IsPlayer, IsImpenetrable, IsPK, IsPKLite, IgnoreCreatures}.bits();
}

std::uint32_t kind_of(const Request& request) {
    using enum MoverFlag;
    const Mover& mover = mover_of(request);
    const bool off_axis =
        std::ranges::any_of(mover.used_spheres(), [](const Sphere& s) { return horizontal(s.center) != zero_vector; });
    const std::uint32_t flags =
        mover.flags.bits() & MoverFlags{Contact, OnWalkable, IsViewer, PathClipped, PerfectClip}.bits();
    return static_cast<std::uint32_t>(mixed(flags, mover.sphere_count, off_axis, off_axis && turns(request)));
}

std::uint32_t start_kind_of(const Request& request) {
    const auto* sweep = std::get_if<SweepRequest>(&request);
    if (!sweep) {
        return std::get<PlacementRequest>(request).slide ? 0 : 1;
    }
    return static_cast<std::uint32_t>(
        mixed(sweep->last_contact.has_value(), sweep->sliding.has_value(), sweep->stationary_fall > 0, turns(request)));
}

} // namespace

void RouteRecorder::begin(const Request& request) {
    for (const Feature feature : route_.features) {
        noted_[feature] = false;
    }
    route_.features.clear();
    route_.reasons.reset();
    route_.calls.reset();
    stack_.assign(1, {});
    mover_kind_ = kind_of(request);
    mover_status_ = status_of(mover_of(request));
    start_kind_ = start_kind_of(request);
    last_event_ = {};
}

const Route& RouteRecorder::end(const SweepResult& result, std::uint64_t place) {
    const CollisionInfo& info = result.collisions;
    note(mixed(Facet::Ending, mover_kind_, result.ok, result.in_cell, info.contact_plane.valid,
               info.sliding_normal.valid, info.collision_normal.valid, info.frames_stationary_fall,
               std::min<std::size_t>(info.collide_objects.size(), 2)));
    note(mixed(Facet::Place, place, result.summary, info.contact_plane.valid));
    if (!info.collide_objects.empty() || route_.has(Reason::PlayersPass)) {
        note(mixed(Facet::Status, place, mover_status_, route_.has(Reason::PlayersPass)));
    }
    return route_;
}

void RouteRecorder::on_event(const SweepEvent& event, const SweepState& state) {
    if (const auto* entered = std::get_if<CallEntered>(&event)) {
        route_.calls.set(static_cast<std::size_t>(entered->call));
        stack_.push_back({entered->call, stack_.back().purpose | purpose_bit(entered->call)});
    } else if (const auto* call = std::get_if<CallReturned>(&event)) {
        returned(*call);
    } else if (const auto* decision = std::get_if<Decision>(&event)) {
        decided(*decision, state);
    } else if (const auto* polygon = std::get_if<PolygonTested>(&event)) {
        note(mixed(Facet::Polygon, polygon->outcome, stack_.back().call, stack_.back().purpose));
    } else if (const auto* joined = std::get_if<CellJoined>(&event)) {
        note(mixed(Facet::Cell, joined->reason, joined->from.is_indoors(), joined->loaded, joined->shape,
                   joined->cell.landblock() == state.path.curr_pos.cell.landblock()));
    }
}

void RouteRecorder::decided(const Decision& decision, const SweepState& state) {
    const auto& [call, purpose] = stack_.back();
    const Reason reason = decision.reason;
    route_.reasons.set(static_cast<std::size_t>(reason));
    add(static_cast<Feature>(reason));
    note(mixed(Facet::Context, reason, call, purpose, decision.sphere));
    note(mixed(Facet::Mover, reason, call, mover_kind_));
    if (is_passing(reason)) {
        return;
    }
    const std::optional<ObjectRef>& object = decision.element.object;
    note(mixed(Facet::Place, reason, decision.element.kind, object ? object->source : ObjectSource::Model,
               state.path.curr_pos.cell.is_indoors(), decision.element.part.value_or(0) > 0));
    const float height = decision.value > 0 ? state.mover.step_up : state.mover.step_down;
    if (const float limit = reason == Reason::GroundFound ? height : decision.limit; limit > 0) {
        note(mixed(Facet::Margin, reason, call, purpose, margin_class(decision.value / limit)));
    }
    note(mixed(Facet::Slope, reason, call, decision.sphere, slope_class(decision.normal),
               state.path.check_pos.frame.origin.z < state.path.curr_pos.frame.origin.z));
    note(mixed(Facet::State, reason, call, planes_held(state.collisions)));
    note(mixed(Facet::Start, reason, start_kind_));
    note(mixed(Facet::Sequence, last_event_.reason, reason));
    last_event_ = decision;
}

void RouteRecorder::returned(const CallReturned& call) {
    stack_.pop_back();
    note(mixed(Facet::Return, call.call, call.state.value_or(TransitionState{}), call.answer.value_or(false),
               stack_.back().call, stack_.back().purpose));
}

void RouteRecorder::add(Feature feature) {
    if (!noted_[feature]) {
        noted_[feature] = true;
        route_.features.push_back(feature);
    }
}

} // namespace sweepscope::conform

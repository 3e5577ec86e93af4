#include "core/model/scenario/expectation_scope.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace sweepscope {
namespace {

using Flaw = std::optional<std::string>;

/// No distance in the world comes near this, in metres, and no speed in m/s.
constexpr float beyond_the_world = 1e5f;

/// Whether its samples hold what the condition is about.
bool is_measured(const Track& track, const Condition& condition) {
    return std::visit(
        Overloaded{[&](const expect::PullIn&) { return track.kind == TrackKind::Camera; },
                   [&](const expect::Speed&) { return track.is_mover(); },
                   [&](const expect::InContact&) { return track.kind != TrackKind::Camera; },
                   [&](const expect::Apart& apart) { return apart.other ? apart.other != track.id : track.is_mover(); },
                   [&](const expect::Hit& hit) { return hit.object != ObjectRef::spawn(track.id); },
                   [](const auto&) { return true; }},
        condition);
}

/// Distances and speeds are never negative.
Flaw flaw_of_range(const expect::Range& range) {
    const bool is_bounded = range.least.value_or(0) > 0 || range.most.value_or(beyond_the_world) < beyond_the_world;
    return is_bounded ? Flaw() : R"(its range lets every value pass; give a "most", or a "least" above 0)";
}

Flaw flaw_of_box(const Box& box) {
    const Vec3 size = box.size();
    return std::min({size.x, size.y, size.z}) < beyond_the_world ? Flaw() : "its box holds the whole world";
}

Flaw flaw_of_cells(const Run& run, WorldView& view, std::span<const CellId> cells) {
    // A fixture holds only the cells that were used, and dumps only those that were dumped.
    const WorldSource& source = run.opened_world()->source;
    const auto absent = std::ranges::find_if(cells, [&](CellId cell) { return cell && !view.cell(cell); });
    return absent == cells.end() || !source.use_dats || !source.dumps.empty()
               ? Flaw()
               : fmt::format("the world has no cell {}", *absent);
}

Flaw flaw_of_object(const Run& run, WorldView& view, const ObjectRef& object) {
    // That an instance of another layer is not in the way is worth expecting.
    const auto& database = run.opened_world()->database;
    const auto row = database && object.id() ? database->instance(object.id()) : std::nullopt;
    const bool is_in_another_layer = row && row->variation != database->layer();
    return is_in_another_layer || find_obstacle(view, run.cast().objects, object)
               ? Flaw()
               : "the world has no " + describe(object);
}

Flaw flaw_of_actor(const Run& run, ObjectId actor) {
    return !actor || run.find_track(actor) ? Flaw() : fmt::format("there is no mover or probe with the id {}", actor);
}

Flaw flaw_of_condition(const Run& run, WorldView& view, const Condition& condition) {
    return std::visit(Overloaded{[&](const expect::InCell& in) { return flaw_of_cells(run, view, in.cells); },
                                 [](const expect::InBox& in) { return flaw_of_box(in.box); },
                                 [&](const expect::Hit& hit) { return flaw_of_object(run, view, hit.object); },
                                 [&](const expect::Apart& apart) {
                                     const Flaw flaw = flaw_of_actor(run, apart.other);
                                     return flaw ? flaw : flaw_of_range(apart.distance);
                                 },
                                 [](const expect::Speed& speed) { return flaw_of_range(speed.speed); },
                                 [](const expect::PullIn& pull) { return flaw_of_range(pull.distance); },
                                 [](const auto&) { return Flaw(); }},
                      condition);
}

} // namespace

std::vector<std::size_t> tracks_judged(const Run& run, const Expectation& expectation) {
    std::vector<std::size_t> movers;
    std::vector<std::size_t> probes;
    for (std::size_t index = 0; index < run.tracks().size(); ++index) {
        const Track& track = run.tracks()[index];
        if ((!expectation.actor || track.id == expectation.actor) && is_measured(track, expectation.condition)) {
            (track.is_mover() ? movers : probes).push_back(index);
        }
    }
    return movers.empty() ? probes : movers;
}

std::optional<std::string> flaw_of(const Run& run, WorldView& view, const Expectation& expectation) {
    if (Flaw flaw = flaw_of_actor(run, expectation.actor)) {
        return flaw;
    }
    if (Flaw flaw = flaw_of_condition(run, view, expectation.condition)) {
        return flaw;
    }
    const std::vector<std::size_t> tracks = tracks_judged(run, expectation);
    if (!tracks.empty()) {
        const bool only_enters =
            expectation.to.value_or(run.last_tick()) == 0 && run.tracks()[tracks.front()].is_mover();
        return only_enters && std::holds_alternative<expect::Hit>(expectation.condition)
                   ? "a mover hits nothing in tick 0, in which it only enters the world"
                   : Flaw();
    }
    return expectation.actor ? fmt::format("that cannot be asked of {}", expectation.actor)
                             : "there is no mover or probe that it can be asked of";
}

} // namespace sweepscope

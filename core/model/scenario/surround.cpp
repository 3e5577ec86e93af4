// A crowd as a careless server would send it: every creature is told to stand almost where its victim does.
#include "core/engine/world/locate.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/edits.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr float sent_radius = 0.7f;
constexpr double crowd_seconds = 5;
constexpr double seconds_between_updates = 0.5;

/// On a circle round `center`, and facing it.
Position ring_spot(WorldView& view, const Position& center, float bearing, float radius) {
    Position spot{center.cell, Frame(center.frame.origin + direction_of(bearing) * radius)};
    spot.frame.set_heading(bearing + 180);
    spot = locate(view, spot).value_or(spot);
    if (!spot.cell.is_indoors() && !center.cell.is_indoors()) {
        const auto ground = terrain_height(view, spot.cell.landblock(), spot.frame.origin);
        const auto center_ground = terrain_height(view, center.cell.landblock(), center.frame.origin);
        spot.frame.origin.z += ground && center_ground ? *ground - *center_ground : 0;
    }
    return spot;
}

/// The spot, or the nearest point short of it that a line from the centre reaches, so that a room's ring is inside it.
Position reachable_spot(Sweeper& sweeper, const DynamicObjects& objects, const Position& center, const Position& spot) {
    Position from = center;
    Position to{center.cell, Frame(spot.origin_in(center.cell.landblock()))};
    from.frame.origin.z += 1;
    to.frame.origin.z += 1;
    const SweepResult& result = sweeper.sweep({viewer_mover(human_mover()), from, to}, objects);
    if (!result.ok || !result.in_cell) {
        return {center.cell, Frame(center.frame.origin, spot.frame.rotation())};
    }
    return {result.position.cell, Frame(result.position.frame.origin - unit_z, spot.frame.rotation())};
}

} // namespace

std::vector<ObjectId> surround(Scenario& scenario, const Run& run, ObjectId mover, Tick tick, int count, DatId setup) {
    const std::optional<std::size_t> track = run.find_track(mover);
    if (!track || !scenario.find_mover(mover) || !run.sample(*track, tick).has(SampleFlag::InCell)) {
        fail("there is no mover {} in the world at tick {}", mover, tick);
    }
    if (count < 1 || scenario.movers.size() + count > mover_limit) {
        fail("cannot add {} creatures: a scenario has at most {} movers", count, mover_limit);
    }
    const Position center = run.sample(*track, tick).position();
    const float girth = std::max(mover_model(run.world(), setup)->radius, 0.3f);
    const float radius = std::max(4.0f, 0.4f * girth * static_cast<float>(count));
    const auto interval = std::max<Tick>(1, static_cast<Tick>(seconds_between_updates * scenario.tick_rate));
    const Tick end = tick + static_cast<Tick>(crowd_seconds * scenario.tick_rate);

    WorldView view(run.world());
    Sweeper sweeper(view);
    std::vector<ObjectId> ids;
    for (int index = 0; index < count; ++index) {
        const float bearing = 360 * static_cast<float>(index) / static_cast<float>(count);
        ScenarioMover creature{fresh_id(scenario, run, IdRange::Object), fmt::format("creature {}", index + 1), setup};
        creature.position =
            reachable_spot(sweeper, run.cast().objects, center, ring_spot(view, center, bearing, radius));
        creature.weenie = creature_weenie;
        creature.remote = true;
        scenario.movers.push_back(creature);
        ids.push_back(creature.id);

        for (Tick sent = tick + 1; sent <= end; sent += interval) {
            add_input(scenario,
                      {sent, creature.id, input::ServerPosition{ring_spot(view, center, bearing, sent_radius)}});
            // Sticking overrides the catch-up, so it begins only once the creature has come near.
            add_input(scenario, {std::min(sent + 2 * interval / 3, end), creature.id, input::StickTo{mover}});
        }
    }
    scenario.ticks = std::max(scenario.ticks, end);
    return ids;
}

} // namespace sweepscope

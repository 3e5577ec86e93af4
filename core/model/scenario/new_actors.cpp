#include "core/model/scenario/new_actors.h"

#include "core/model/scenario/edits.h"

namespace sweepscope {
namespace {

constexpr float missile_speed = 20;
/// Long enough for a new mover to be seen falling or flying.
constexpr Tick least_ticks_with_a_mover = 60;

ObjectId add_probe(Scenario& scenario, const Run& run, std::string_view name, const decltype(Probe::kind)& kind) {
    const ObjectId id = fresh_id(scenario, run, IdRange::Probe);
    scenario.probes.push_back({.id = id, .name = fresh_name(scenario, name), .kind = kind});
    return id;
}

ScenarioMover new_mover(NewActor kind) {
    switch (kind) {
    case NewActor::Creature:
        return {.name = "Creature", .weenie = creature_weenie};
    case NewActor::Spheres:
        return {.name = "Ball", .setup = {}, .spheres = {{{0, 0, 0.5f}, 0.5f}}, .weenie = creature_weenie};
    case NewActor::Missile:
        return {.name = "Missile",
                .setup = {},
                .spheres = {{zero_vector, 0.05f}},
                .entry = EntryMode::Forced,
                .state = missile_state,
                .weenie = {}};
    default:
        return {.name = "Player"};
    }
}

ObjectId add_mover(Scenario& scenario, const Run& run, NewActor kind, const Position& position) {
    ScenarioMover mover = new_mover(kind);
    mover.id = fresh_id(scenario, run, kind == NewActor::Player ? IdRange::Player : IdRange::Object);
    mover.name = fresh_name(scenario, mover.name);
    mover.position = position;
    scenario.movers.push_back(mover);
    scenario.ticks = std::max(scenario.ticks, scenario.first_tick() + least_ticks_with_a_mover);
    return mover.id;
}

ObjectId add_spawn(Scenario& scenario, const Run& run, const Position& position, DatId setup) {
    ScenarioSpawn spawn;
    spawn.id = fresh_id(scenario, run, IdRange::Object);
    spawn.name = fresh_name(scenario, "Object");
    spawn.setup = setup;
    spawn.position = position;
    spawn.animated = true;
    scenario.spawns.push_back(spawn);
    return spawn.id;
}

} // namespace

Footing footing_of(NewActor kind) {
    switch (kind) {
    case NewActor::Missile:
    case NewActor::FreeCamera:
        return Footing::Aloft;
    case NewActor::Placement:
    case NewActor::Spawn:
        return Footing::Exact;
    default:
        return Footing::Standing;
    }
}

bool needs_aiming(NewActor kind) {
    return kind == NewActor::Sweep || kind == NewActor::Missile || kind == NewActor::FreeCamera;
}

ObjectId add_actor(Scenario& scenario, const Run& run, NewActor kind, const Position& position, DatId setup) {
    switch (kind) {
    case NewActor::Sweep:
        return add_sweep_between(scenario, run, position, position);
    case NewActor::Placement:
        return add_probe(scenario, run, "Placement", PlacementProbe{.request = {human_mover(), position}});
    case NewActor::FreeCamera:
        return add_probe(scenario, run, "Free camera", FreeCamera{position, position});
    case NewActor::Spawn:
        return add_spawn(scenario, run, position, setup);
    default:
        return add_mover(scenario, run, kind, position);
    }
}

void aim_actor(Scenario& scenario, ObjectId actor, const Position& target) {
    if (ScenarioMover* missile = find_by(scenario.movers, actor, &ScenarioMover::id)) {
        if (const std::optional<Vec3> direction = normalize_check_small(missile->position.get_offset(target))) {
            missile->velocity = *direction * missile_speed;
            missile->position.frame.set_vector_heading(*direction);
        }
    } else if (Probe* probe = find_by(scenario.probes, actor, &Probe::id)) {
        if (auto* sweep = std::get_if<SweepProbe>(&probe->kind)) {
            Position& from = sweep->request.from;
            from.frame.set_heading(heading_of(from.get_offset(target)));
            sweep->request.to = {target.cell, Frame(target.frame.origin, from.frame.rotation())};
        } else if (auto* camera = std::get_if<FreeCamera>(&probe->kind)) {
            camera->sought = target;
        }
    }
}

ObjectId add_sight_probe(Scenario& scenario, const Run& run, ObjectId mover) {
    const Position& from = scenario.find_mover(mover)->position;
    const auto nearest = std::ranges::min_element(scenario.movers, {}, [&](const ScenarioMover& other) {
        return std::pair(other.id == mover, distance(from, other.position));
    });
    if (nearest->id == mover) {
        fail("A sight probe needs a second mover to look at.");
    }
    return add_probe(scenario, run, "Sight", SightProbe{mover, nearest->id});
}

ObjectId add_sweep_between(Scenario& scenario, const Run& run, const Position& from, const Position& to) {
    return add_probe(scenario, run, "Player's sweep",
                     SweepProbe{.request = {human_mover(), from, to}, .standing = true});
}

ObjectId add_chase_camera(Scenario& scenario, const Run& run, ObjectId mover) {
    return add_probe(scenario, run, "Camera", ChaseCamera{.mover = mover});
}

} // namespace sweepscope

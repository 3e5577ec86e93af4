#include "core/model/scenario/cast.h"

#include "core/engine/motion/placement.h"
#include "core/model/scenario/validation.h"

#include <algorithm>
#include <utility>

namespace sweepscope {
namespace {

/// An error about one of the scenario's own spawns has its JSON path. Any other names the spawn.
void about_spawn(const Scenario& scenario, const Spawn& spawn, std::string_view key,
                 const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        if (const ScenarioSpawn* own = scenario.find_spawn(spawn.id)) {
            fail("$.spawns[{}].{}: {}", own - scenario.spawns.data(), key, error.what());
        }
        fail("$.world: spawn {} {}: {}", spawn.id, excerpt(spawn.name), error.what());
    }
}

void place_spawn(const Stage& stage, Cast& cast, const ScenarioSpawn& spawn) {
    // Each placement tries many spots against all that are there, so a heap of them would take quadratic time.
    constexpr std::size_t most_company = 1000;
    if (stage.objects.shadows(spawn.position.cell).size() > most_company) {
        fail("cell {} has more than the limit of {} objects to be placed among", spawn.position.cell, most_company);
    }
    Body body = make_body(stage.objects.find(spawn.id)->object);
    if (enter_world(stage, body) != SetPositionResult::OK || !body.in_cell) {
        cast.warnings.push_back(fmt::format("spawn {} {} does not fit where it is stated, and was forced there",
                                            spawn.id, excerpt(spawn.name)));
        stage.objects.set_position(spawn.id, spawn.position);
        stage.objects.calc_cross_cells(stage.view(), spawn.id);
    }
}

void enter_spawns(WorldView& view, const Scenario& scenario, Cast& cast) {
    Sweeper sweeper(view);
    std::vector<ObjectId> forced; // and not yet registered
    for (const ScenarioSpawn& spawn : cast.spawns) {
        about_spawn(scenario, spawn, "setup",
                    [&] { cast.objects.add(make_object(view.world(), spawn), scenario.rules); });
        about_spawn(scenario, spawn, "position", [&] { view.require_cell(spawn.position.cell); });
        if (spawn.entry == Entry::Forced) {
            forced.push_back(spawn.id);
        } else {
            cast.objects.register_new(view, std::exchange(forced, {}));
            about_spawn(scenario, spawn, "position", [&] { place_spawn({sweeper, cast.objects}, cast, spawn); });
        }
    }
    cast.objects.register_new(view, forced);
}

} // namespace

const ScenarioSpawn* Cast::find_spawn(ObjectId id) const {
    const auto found = std::ranges::find(spawns, id, &ScenarioSpawn::id);
    return found == spawns.end() ? nullptr : &*found;
}

std::shared_ptr<const Cast> make_cast(const OpenedWorld& world, const Scenario& scenario) {
    check_actors(scenario);
    auto cast = std::make_shared<Cast>();
    cast->spawns = all_spawns(world, scenario);

    WorldView view(*world.world, scenario.rules);
    enter_spawns(view, scenario, *cast);
    for (std::size_t index = 0; index < scenario.movers.size(); ++index) {
        const ScenarioMover& mover = scenario.movers[index];
        at_json_path("movers", index, mover.setup ? "setup" : "spheres",
                     [&] { cast->objects.add(make_object(view.world(), mover), scenario.rules); });
        if (!scenario.start || !scenario.start->find_body(mover.id)) {
            at_json_path("movers", index, "position.cell", [&] { require_cell(view.world(), mover.position.cell); });
        }
    }
    check_references(view.world(), scenario, *cast);
    return cast;
}

Body make_body(const Cast& cast, const ScenarioMover& mover) {
    Body body = make_body(cast.objects.find(mover.id)->object);
    if (mover.step_up) {
        body.mover.step_up = *mover.step_up * mover.scale;
    }
    if (mover.step_down) {
        body.mover.step_down = *mover.step_down * mover.scale;
    }
    body.mover.flags = body.mover.flags | mover.flags;
    body.mover.target = mover.target;
    body.remote = mover.remote;
    body.friction = mover.friction >= 0 && mover.friction <= 1 ? mover.friction : default_friction;
    body.elasticity = std::clamp(mover.elasticity, 0.0f, max_elasticity);
    if (mover.weenie.has_any(player_weenie)) {
        body.locomotion = Locomotion{{}, mover.remote ? std::nullopt : std::optional(mover.skills)};
    }
    return body;
}

} // namespace sweepscope

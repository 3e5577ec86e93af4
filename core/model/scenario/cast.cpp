#include "core/model/scenario/cast.h"

#include "core/engine/motion/placement.h"
#include "core/model/scenario/validation.h"

#include <algorithm>

namespace sweepscope {
namespace {

/// An error about one of the scenario's own spawns has its JSON path. Any other names the spawn.
[[noreturn]] void refuse_spawn(const Scenario& scenario, const Lack& lack) {
    const ScenarioSpawn* own = scenario.find_spawn(lack.object);
    if (!own) {
        fail("$.world: {}", lack.message);
    }
    fail("$.spawns[{}].{}: {}", own - scenario.spawns.data(),
         lack.kind == LackKind::MissingModel ? "setup" : "position",
         lack.message.substr(lack_of(*own, lack.kind, "").message.size()));
}

bool is_edited_instance(const OpenedWorld& world, const Scenario& scenario, ObjectId id) {
    const ScenarioSpawn* own = world.database ? scenario.find_spawn(id) : nullptr;
    return own && (own->wcid != 0 || world.database->instance(id));
}

} // namespace

std::shared_ptr<const Cast> make_cast(const OpenedWorld& world, const Scenario& scenario) {
    check_actors(scenario);
    WorldView view(*world.world, scenario.rules);
    auto cast = std::make_shared<Cast>(enter_spawns(view, gather_spawns(world, scenario)));
    for (Lack& lack : cast->lacks) {
        // An instance that is being edited may pass through any state on its way to being right.
        lack.stated = lack.stated && !is_edited_instance(world, scenario, lack.object);
        if (lack.stated) {
            refuse_spawn(scenario, lack);
        }
    }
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
    const Object& object = cast.objects.find(mover.id)->object;
    Body body = make_body(object);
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
        body.locomotion = Locomotion{.skills = mover.remote ? std::nullopt : std::optional(mover.skills),
                                     .motion_table = motion_table_of(mover, *object.model)};
    }
    return body;
}

} // namespace sweepscope

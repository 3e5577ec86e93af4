#include "core/model/scenario/scenario.h"

#include "core/base/overloaded.h"
#include "core/formats/content/server_spawns.h"

#include <algorithm>
#include <set>

namespace sweepscope {
namespace {

std::vector<LandblockId> named_landblocks(const Scenario& scenario) {
    std::set<LandblockId> named(scenario.world.sql_landblocks.begin(), scenario.world.sql_landblocks.end());
    const auto add = [&named](const Position& position) { named.insert(position.cell.landblock()); };
    for (const ScenarioMover& mover : scenario.movers) {
        add(mover.position);
    }
    for (const Probe& probe : scenario.probes) {
        std::visit(Overloaded{[&](const SweepProbe& sweep) { add(sweep.request.from); },
                              [&](const PlacementProbe& placement) { add(placement.request.at); },
                              [&](const FreeCamera& camera) { add(camera.pivot); },
                              [](const auto& /*tied to movers*/) {}},
                   probe.kind);
    }
    for (const Input& input : scenario.inputs) {
        if (const auto* teleport = std::get_if<input::Teleport>(&input.action)) {
            add(teleport->position);
        } else if (const auto* received = std::get_if<input::ServerPosition>(&input.action)) {
            add(received->position);
        }
    }
    return {named.begin(), named.end()};
}

std::shared_ptr<const Model> plain_spheres_model(std::span<const Sphere> spheres) {
    auto model = std::make_shared<Model>(*human_model());
    model->id = {0x02000000}; // a Setup that no dat has
    model->spheres.assign(spheres.begin(), spheres.end());
    Box box;
    for (const Sphere& sphere : spheres) {
        box.add(Box::around(sphere.center, sphere.radius));
    }
    model->sorting_sphere = {box.center(), 0};
    model->radius = 0;
    model->height = box.max.z;
    for (const Sphere& sphere : spheres) {
        float& bound = model->sorting_sphere.radius;
        bound = std::max(bound, length(sphere.center - box.center()) + sphere.radius);
        model->radius = std::max(model->radius, length(horizontal(sphere.center)) + sphere.radius);
    }
    return model;
}

} // namespace

GatheredSpawns gather_spawns(const OpenedWorld& world, const Scenario& scenario) {
    std::vector<ObjectId> left_out = scenario.removed_spawns;
    std::ranges::transform(scenario.movers, std::back_inserter(left_out), &ScenarioMover::id);
    const auto& server = world.spawns->server();
    const std::vector<LandblockId> in_play = formats::landblocks_in_play(
        server ? server->landblocks() : std::vector<LandblockId>(), named_landblocks(scenario));
    return world.spawns->gather({}, in_play, scenario.spawns, left_out);
}

std::shared_ptr<const Model> mover_model(const World& world, DatId setup) {
    return setup == human_setup && !world.model(setup) ? human_model() : world.require_model(setup);
}

Mover with_setup(const World& world, Mover mover, DatId setup) {
    if (setup) {
        const Mover shaped = model_mover(*mover_model(world, setup), mover.scale);
        mover.set_spheres(shaped.used_spheres());
        mover.scale = shaped.scale;
        mover.step_up = shaped.step_up;
        mover.step_down = shaped.step_down;
    }
    return mover;
}

DatId motion_table_of(const ScenarioMover& mover, const Model& model) {
    const bool is_bare_human = mover.setup == human_setup && !model.default_motion_table;
    return mover.motion_table.value_or(is_bare_human ? human_motion_table : model.default_motion_table);
}

ScenarioMover mover_like(const Spawn& spawn) {
    return {.id = spawn.id,
            .name = spawn.name,
            .setup = spawn.setup,
            .scale = spawn.scale,
            .position = spawn.position,
            .state = spawn.state,
            .weenie = spawn.weenie};
}

Object make_object(const World& world, const ScenarioMover& mover) {
    if (!mover.setup && (mover.spheres.empty() || mover.spheres.size() > 2)) {
        fail("a mover without a Setup needs one or two spheres");
    }
    Object object = make_object(ObjectRef::spawn(mover.id),
                                mover.setup ? mover_model(world, mover.setup) : plain_spheres_model(mover.spheres),
                                mover.position, mover.state);
    object.scale = mover.scale;
    object.weenie = mover.weenie;
    return object;
}

} // namespace sweepscope

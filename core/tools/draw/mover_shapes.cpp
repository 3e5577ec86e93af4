#include "core/tools/draw/mover_shapes.h"

#include "core/model/scenario/sight.h"

namespace sweepscope::draw {

Mover stated_mover(const Scenario& scenario, const World& world, ObjectId actor) {
    // A scenario that is being edited may name a Setup that is not there.
    const auto shaped = [&world](const Mover& mover, DatId setup) {
        return setup && world.model(setup) ? with_setup(world, mover, setup) : mover;
    };
    Mover body = human_mover();
    if (const ScenarioMover* mover = scenario.find_mover(actor)) {
        body.id = actor;
        body.scale = mover->scale;
        if (!mover->setup) {
            body.set_spheres(mover->spheres);
        }
        return shaped(body, mover->setup);
    }
    const Probe* probe = scenario.find_probe(actor);
    if (const auto* sweep = probe ? std::get_if<SweepProbe>(&probe->kind) : nullptr) {
        return shaped(sweep->request.mover, sweep->setup);
    }
    if (const auto* placement = probe ? std::get_if<PlacementProbe>(&probe->kind) : nullptr) {
        return shaped(placement->request.mover, placement->setup);
    }
    if (const auto* sight = probe ? std::get_if<SightProbe>(&probe->kind) : nullptr) {
        return sight->melee ? stated_mover(scenario, world, sight->mover) : sight_missile(world);
    }
    body.id = actor;
    return body;
}

Mover swept_mover(const Scenario& scenario, const World& world, ObjectId actor) {
    if (const ScenarioMover* mover = scenario.find_mover(actor)) {
        return apply_mover_rules(object_mover(make_object(world, *mover)), scenario.rules);
    }
    const Probe* probe = scenario.find_probe(actor);
    const bool is_camera =
        probe && (std::holds_alternative<ChaseCamera>(probe->kind) || std::holds_alternative<FreeCamera>(probe->kind));
    return is_camera ? viewer_mover({}) : apply_mover_rules(stated_mover(scenario, world, actor), scenario.rules);
}

Sphere add_mover(Overlay& overlay, const Mover& mover, const Position& position, const Paint& paint) {
    const Vec3 offset = block_offset(overlay.landblock, position.cell.landblock());
    Sphere top{position.origin_in(overlay.landblock), 0};
    for (const Sphere& sphere : mover.used_spheres()) {
        top = {offset + position.frame.localtoglobal(sphere.center * mover.scale), sphere.radius * mover.scale};
        add_sphere(overlay, top, paint);
    }
    return top;
}

} // namespace sweepscope::draw

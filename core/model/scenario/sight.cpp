#include "core/model/scenario/sight.h"

#include <algorithm>

namespace sweepscope {
namespace {

/// A mover of plain spheres has no Setup to state its height.
float height_of(const Model* model, const Mover& mover) {
    const Sphere& top = mover.used_spheres().back();
    return (model && model->height > 0 ? model->height : top.center.z + top.radius) * mover.scale;
}

float foot_radius_of(const Mover& mover) {
    return mover.spheres[0].radius * mover.scale;
}

SweepRequest head_to_head(const Stage& stage, const Body& attacker, const Body& target) {
    const World& world = stage.view().world();
    SweepRequest request{sight_missile(world), attacker.position, target.position};
    const auto eye_level = [&](const Body& body) {
        return height_of(stage.objects.find(body.id())->object.model.get(), body.mover) -
               height_of(world.model(sight_setup).get(), request.mover);
    };
    request.from.frame.origin.z += eye_level(attacker);
    request.to.frame.origin.z += eye_level(target);
    const Vec3 forward = normalize_check_small(request.from.get_offset(request.to)).value_or(zero_vector);
    request.from.frame.origin += forward * (foot_radius_of(attacker.mover) + foot_radius_of(request.mover));
    request.mover.id = attacker.id();
    return request;
}

} // namespace

Mover sight_missile(const World& world) {
    const auto model = world.model(sight_setup);
    Mover missile = model ? model_mover(*model, 1) : Mover{};
    missile.state = {PhysicsFlag::Missile};
    missile.flags = {MoverFlag::PathClipped};
    return missile;
}

std::optional<SweepRequest> sight_request(const Stage& stage, const SightProbe& probe) {
    const Body& attacker = *stage.find_body(probe.mover);
    const Body& target = *stage.find_body(probe.target);
    if (!attacker.in_cell || !target.in_cell) {
        return std::nullopt;
    }
    SweepRequest request = probe.melee ? transition_request(attacker, target.position, stage.rules())
                                       : head_to_head(stage, attacker, target);
    // A missile with a target passes through every other creature.
    request.mover.target = target.id();
    return request;
}

} // namespace sweepscope

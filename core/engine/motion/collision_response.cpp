#include "core/engine/motion/collision_response.h"

#include "core/engine/motion/commit.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr double touch_lifetime = 1;

/// A missile is an ordinary object once it has hit something.
bool spend_missile(const Stage& stage, Body& body) {
    if (!body.has(PhysicsFlag::Missile)) {
        return false;
    }
    PhysicsState state = body.mover.state;
    for (const PhysicsFlag flag : {PhysicsFlag::Missile, PhysicsFlag::AlignPath, PhysicsFlag::PathClipped}) {
        state.clear(flag);
    }
    set_state(stage, body, state);
    return true;
}

/// The missile-keeps-align switch.
bool clear_missile_alone(const Stage& stage, Body& body) {
    PhysicsState state = body.mover.state;
    const bool was_missile = state.has(PhysicsFlag::Missile);
    state.clear(PhysicsFlag::Missile);
    set_state(stage, body, state);
    return was_missile;
}

bool report_environment_collision(const Stage& stage, Body& body) {
    if (body.colliding_with_environment) {
        return false;
    }
    body.colliding_with_environment = true;
    const bool spent =
        stage.rules().missile_keeps_align ? clear_missile_alone(stage, body) : spend_missile(stage, body);
    stage.report(body.id(), CollisionReported{{}, spent});
    return body.has(PhysicsFlag::ReportCollisions);
}

bool report_object_collision(const Stage& stage, Body& body, ObjectId id, PhysicsState other) {
    if (other.has(PhysicsFlag::ReportCollisionsAsEnvironment)) {
        return report_environment_collision(stage, body);
    }
    const bool noticed = !other.has(PhysicsFlag::IgnoreCollisions);
    stage.report(body.id(), CollisionReported{id, noticed && spend_missile(stage, body)});
    return (noticed && body.has(PhysicsFlag::ReportCollisions)) ||
           (other.has(PhysicsFlag::ReportCollisions) && !body.has(PhysicsFlag::IgnoreCollisions));
}

bool track_object_collision(const Stage& stage, Body& body, ObjectId id) {
    const PhysicsState other = stage.objects.find(id)->object.state;
    const Touch touch{id, stage.now, other.has(PhysicsFlag::Ethereal)};
    if (const auto known = std::ranges::find(body.touches, id, &Touch::object); known != body.touches.end()) {
        *known = touch;
        return false;
    }
    body.touches.push_back(touch);
    return report_object_collision(stage, body, id, other);
}

bool report_collisions(const Stage& stage, Body& body, const CollisionInfo& collisions, bool landed) {
    bool reported = false;
    for (const ObjectId id : collisions.collide_objects) {
        reported = track_object_collision(stage, body, id) || reported;
    }
    std::erase_if(body.touches, [&stage](const Touch& touch) {
        return stage.now - touch.time > (touch.ethereal ? 0 : touch_lifetime);
    });

    if (body.colliding_with_environment) {
        body.colliding_with_environment = collisions.collided_with_environment;
    } else if (collisions.collided_with_environment || landed) {
        reported = report_environment_collision(stage, body) || reported;
    }
    return reported;
}

void bounce(const Stage& stage, Body& body, const Vec3& normal) {
    if (body.has(PhysicsFlag::Inelastic)) {
        change_velocity(stage, body, VelocityCause::Inelastic, zero_vector, normal);
    } else if (const float into = dot(body.velocity, normal); into < 0) {
        change_velocity(stage, body, VelocityCause::Bounced, body.velocity + normal * (-into * (body.elasticity + 1)),
                        normal);
    }
}

void respond(const Stage& stage, Body& body, const Sticky<Vec3>& normal, bool was_on_walkable) {
    const bool on_walkable = body.has(TransientFlag::OnWalkable);
    if (stage.rules().no_landing_bounce && (was_on_walkable || on_walkable)) {
        if (!was_on_walkable && body.velocity.z < 0) {
            change_velocity(stage, body, VelocityCause::DeadLanding, horizontal(body.velocity));
        }
        return;
    }
    const bool stayed_on_ground = was_on_walkable && on_walkable && !body.has(PhysicsFlag::Sledding);
    if (normal.valid && !stayed_on_ground) {
        bounce(stage, body, normal.value);
    }
}

void store_stationary_fall(TransientState& transient, int count) {
    if (count == 1) {
        transient.set(TransientFlag::StationaryFall);
    } else if (count == 2) {
        transient.set(TransientFlag::StationaryStop);
    } else {
        // Quirk: a count of 3 clears the bits too, so StationaryStuck is never set.
        transient.clear(TransientFlag::StationaryFall);
        transient.clear(TransientFlag::StationaryStop);
        transient.clear(TransientFlag::StationaryStuck);
    }
}

} // namespace

bool handle_all_collisions(const Stage& stage, Body& body, const CollisionInfo& collisions, bool was_on_walkable) {
    const bool landed = !was_on_walkable && body.has(TransientFlag::OnWalkable);
    const bool reported = report_collisions(stage, body, collisions, landed);

    const int stationary_fall = stage.rules().no_stationary_fall ? 0 : collisions.frames_stationary_fall;
    if (stationary_fall >= 2) {
        change_velocity(stage, body, VelocityCause::StationaryFall, zero_vector);
    } else {
        respond(stage, body, collisions.collision_normal, was_on_walkable);
    }
    store_stationary_fall(body.transient, stationary_fall);
    return reported;
}

} // namespace sweepscope

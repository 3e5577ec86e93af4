#include "core/engine/motion/integration.h"

#include "core/engine/motion/commit.h"

namespace sweepscope {
namespace {

constexpr float small_velocity = 0.25f;

float friction_of(const Body& body, float speed_squared, const Rules& rules) {
    constexpr float cos_10_degrees = 0.98480775f;
    if (!body.has(PhysicsFlag::Sledding)) {
        return body.friction;
    }
    if (speed_squared < 1.5625f) {
        return 1;
    }
    const float normal_z = body.contact.plane.normal.z;
    const bool glides = rules.sled_friction_on_flat ? normal_z > 0.99999536f : normal_z < cos_10_degrees;
    return speed_squared >= 6.25f && glides ? 0.2f : body.friction;
}

void calc_friction(Body& body, float quantum, float speed_squared, const Rules& rules) {
    const Vec3& normal = body.contact.plane.normal;
    const float away = dot(body.velocity, normal);
    if (body.has(TransientFlag::OnWalkable) && away < small_velocity) {
        const double kept = std::pow(1.0 - friction_of(body, speed_squared, rules), static_cast<double>(quantum));
        body.velocity = (body.velocity - normal * away) * static_cast<float>(kept);
    }
}

} // namespace

void update_physics_internal(const Stage& stage, Body& body, float quantum, Frame& candidate) {
    float speed_squared = length_squared(body.velocity);
    if (speed_squared > 0) {
        if (speed_squared > max_velocity * max_velocity) {
            change_velocity(stage, body, VelocityCause::Clamped,
                            body.velocity * (1 / length(body.velocity)) * max_velocity);
            speed_squared = max_velocity * max_velocity;
        }
        calc_friction(body, quantum, speed_squared, stage.rules());
        // Quirk: this judges the speed from before friction.
        if (speed_squared - small_velocity * small_velocity < epsilon) {
            change_velocity(stage, body, VelocityCause::TooSlow, zero_vector);
        }
        candidate.origin += body.acceleration * 0.5f * quantum * quantum + body.velocity * quantum;
    } else {
        // Quirk: a body with no velocity does not move in this quantum, even under gravity.
        sleep_if_resting(body);
    }
    body.velocity += body.acceleration * quantum;
    candidate.grotate(body.omega * quantum);
}

void sleep_if_resting(Body& body) {
    if (body.has(TransientFlag::OnWalkable) && !body.locomotion) {
        body.transient.clear(TransientFlag::Active);
    }
}

} // namespace sweepscope

#include "core/engine/motion/body.h"

namespace sweepscope {
namespace {

int stationary_fall_count(TransientState transient) {
    if (transient.has(TransientFlag::StationaryStuck)) {
        return 3;
    }
    if (transient.has(TransientFlag::StationaryStop)) {
        return 2;
    }
    return transient.has(TransientFlag::StationaryFall) ? 1 : 0;
}

} // namespace

Body make_body(const Object& object) {
    Body body;
    body.mover = object_mover(object);
    body.has_spheres = !object.model->spheres.empty();
    body.allow_free_heading = object.model->allow_free_heading;
    body.radius = object.model->radius * object.scale;
    body.weenie = object.weenie;
    body.position = object.position;
    return body;
}

std::shared_ptr<const Model> human_model() {
    const Mover human = human_mover();
    auto model = std::make_shared<Model>();
    model->id = {0x02000001};
    model->spheres.assign(human.spheres.begin(), human.spheres.end());
    model->sorting_sphere = {{0, 0, 0.915f}, 0.948f};
    model->height = 1.835f;
    model->radius = 0.679f;
    model->step_up_height = human.step_up;
    model->step_down_height = human.step_down;
    return model;
}

void set_active(Body& body, double now) {
    if (!body.has(PhysicsFlag::Static) && !body.has(TransientFlag::Active)) {
        body.transient.set(TransientFlag::Active);
        body.update_time = now;
    }
}

void set_velocity(Body& body, const Vec3& velocity, double now) {
    if (!nearly_equal(velocity, body.velocity)) {
        const bool too_fast = length_squared(velocity) > max_velocity * max_velocity;
        body.velocity = too_fast ? velocity * (1 / length(velocity)) * max_velocity : velocity;
    }
    set_active(body, now);
}

void calc_acceleration(Body& body, const Rules& rules) {
    if (body.is_standing() && (!body.has(PhysicsFlag::Sledding) || rules.sled_loses_gravity)) {
        body.acceleration = zero_vector;
        body.omega = zero_vector;
    } else {
        body.acceleration = {0, 0, body.has(PhysicsFlag::Gravity) ? gravity : 0};
    }
}

PhysicsState state_after_set_state(PhysicsState previous, PhysicsState next) {
    const bool hidden = next.has(PhysicsFlag::Hidden);
    if (hidden != previous.has(PhysicsFlag::Hidden)) {
        next.set(PhysicsFlag::IgnoreCollisions, hidden);
        next.set(PhysicsFlag::ReportCollisions, !hidden);
    }
    return next;
}

SweepRequest transition_request(const Body& body, const Position& candidate, const Rules& rules) {
    SweepRequest request{body.mover, body.position, candidate};
    const auto add_flag = [&request](MoverFlag flag, bool on) {
        if (on) {
            request.mover.flags.set(flag);
        }
    };
    add_flag(MoverFlag::EdgeSlide, body.has(PhysicsFlag::EdgeSlide));
    add_flag(MoverFlag::FreeRotate, body.allow_free_heading);
    add_flag(MoverFlag::PathClipped, body.has(PhysicsFlag::Missile));

    if (body.has(TransientFlag::Contact)) {
        // check_contact: a body that is leaving its surface only remembers it.
        if (dot(body.velocity, body.contact.plane.normal) > epsilon) {
            request.last_contact = body.contact;
        } else {
            request.contact = body.contact;
            add_flag(MoverFlag::Contact, true);
            add_flag(MoverFlag::OnWalkable, body.has(TransientFlag::OnWalkable));
        }
    }
    if (body.has(TransientFlag::Sliding)) {
        request.sliding = body.sliding_normal;
    }
    request.stationary_fall = rules.no_stationary_fall ? 0 : stationary_fall_count(body.transient);
    return request;
}

} // namespace sweepscope

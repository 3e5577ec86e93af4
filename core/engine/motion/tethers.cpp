#include "core/engine/motion/tethers.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr float sticky_gap = 0.3f;

struct StickyTarget {
    Position position;
    float radius = 0;
};

std::optional<StickyTarget> find_target(const Stage& stage, ObjectId id) {
    if (const Body* body = stage.find_body(id)) {
        return body->in_cell ? std::optional(StickyTarget{body->position, body->radius}) : std::nullopt;
    }
    if (const Obstacle* spawn = stage.objects.find(id)) {
        return StickyTarget{spawn->object.position, spawn->object.model->radius * spawn->object.scale};
    }
    return std::nullopt;
}

float sticky_speed(const Body& body, const Rules& rules) {
    const float speed = body.locomotion ? 20 * run_rate(*body.locomotion, rules) : 0;
    return speed < epsilon ? 15 : speed;
}

float turn_towards(const Frame& frame, const Vec3& direction) {
    const float turn = heading_of(direction) - frame.get_heading();
    if (std::abs(turn) < epsilon) {
        return 0;
    }
    return turn < 0 ? turn + 360 : turn;
}

} // namespace

bool follow_target(const Stage& stage, const Body& body, float quantum, Frame& offset) {
    const ObjectId id = body.following.sticky.target;
    const std::optional<StickyTarget> target = id ? find_target(stage, id) : std::nullopt;
    if (!target) {
        return false;
    }
    const Vec3 towards = body.position.get_offset(target->position);
    const Vec3 direction =
        normalize_check_small(horizontal(body.position.frame.globaltolocalvec(towards))).value_or(zero_vector);
    const float gap = length(towards) - body.radius - target->radius - sticky_gap;
    const float reach = sticky_speed(body, stage.rules()) * quantum;

    // Quirk: an overlap deeper than the reach moves the body further in.
    offset.origin = direction * (reach >= std::abs(gap) ? gap : reach);
    offset.set_heading(turn_towards(body.position.frame, towards));
    stage.report(body.id(), RemoteChanged{RemoteChange::Sticking, target->position, gap, reach, 0, id});
    return true;
}

void unstick_if_due(const Stage& stage, Body& body) {
    const StickyManager sticky = body.following.sticky;
    if (sticky.target && (stage.now > sticky.until || !find_target(stage, sticky.target))) {
        body.following.sticky = {};
        stage.report(body.id(), RemoteChanged{RemoteChange::Unstuck, body.position, 0, 0, 0, sticky.target});
    }
}

void constrain_to(Body& body, const Position& position) {
    const float travel = distance(body.position, position);
    body.following.constraint =
        body.position.cell.is_indoors() ? ConstraintManager{travel, 5, 20} : ConstraintManager{travel, 10, 50};
}

void apply_constraint(const Stage& stage, Body& body, Frame& offset) {
    if (!body.following.constraint) {
        return;
    }
    ConstraintManager& leash = *body.following.constraint;
    if (body.has(TransientFlag::Contact) && leash.travel > leash.start && offset.origin != zero_vector) {
        offset.origin *= std::max(0.0f, (leash.max - leash.travel) / (leash.max - leash.start));
        stage.report(body.id(), RemoteChanged{RemoteChange::Constrained, body.position, leash.travel, leash.max});
    }
    leash.travel += length(offset.origin);
}

} // namespace sweepscope

#include "core/engine/sweep/transition/moving.h"

#include "core/engine/sweep/transition/inserting.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

struct StepPlan {
    std::uint32_t count = 0;
    Vec3 step = zero_vector;
    Vec3 last_step = zero_vector;
};

// Short sub-steps keep a discrete test from jumping over thin geometry.
StepPlan calc_num_steps(Transition& t, const Vec3& offset) {
    const float distance = length(offset);
    const float stride = t.use(Lever::SubStepLength, t.foot_radius());
    const float radii = distance / stride;
    if (!(radii >= 0 && radii < static_cast<float>(t.budget.sub_steps))) {
        Transition::exceed(t.budget.sub_steps, fmt::format("sub-steps, being {} m long with a radius of {} m",
                                                           format_number(distance), t.foot_radius()));
    }
    if (t.has(MoverFlag::IsViewer)) {
        if (distance <= epsilon) {
            return {};
        }
        const float whole = std::floor(radii);
        return {static_cast<std::uint32_t>(whole) + 1, offset * (1 / radii),
                offset * ((distance - stride * whole) / distance)};
    }
    if (radii <= 1) {
        return {offset == zero_vector ? 0U : 1U, offset, offset};
    }
    const int count = std::max(1, t.use(Lever::SubStepCount, static_cast<int>(std::ceil(radii))));
    const Vec3 step = offset * (1 / static_cast<float>(count));
    return {static_cast<std::uint32_t>(count), step, step};
}

// Uphill the stride is projected and so shortens; downhill it keeps its horizontal length (snap_to_plane).
Vec3 along_ground(Transition& t, const Vec3& offset, const Plane& ground) {
    const Vec3& normal = ground.normal;
    const float away = dot(offset, normal);
    if (!t.is(Lever::LeavesGround, away > 0)) {
        return offset - normal * away;
    }
    if (std::abs(normal.z) <= epsilon) {
        return offset;
    }
    // The two d terms cancel, but for their rounding.
    const float per_z = 1 / normal.z;
    return {offset.x, offset.y, -(offset.x * normal.x + offset.y * normal.y + ground.d) * per_z + per_z * ground.d};
}

// Terrain carries the low point, not the sphere, so on a slope this happens in every sub-step.
void lift_sunken_foot(Transition& t, const Contact& ground) {
    if (t.is(Lever::ContactIsWater, ground.water) || !ground.cell) {
        return;
    }
    const float radius = t.foot_radius();
    const float height = ground.plane.distance(t.foot_center() - block_offset(t.path.check_pos.cell, ground.cell));
    const float lift = t.lift_out_of(ground.plane, radius - height);
    if (t.is(Lever::FootIsSunk, height < radius - epsilon && std::abs(lift) < radius)) {
        t.trace.note(Reason::FootLifted, {ground.plane.normal, lift});
        t.add_offset_to_check_pos({0, 0, lift});
    }
}

Vec3 bend_along_wall(Transition& t, const Vec3& offset) {
    const Vec3& wall = t.collisions.sliding_normal.value;
    const Sticky<Contact>& ground = t.collisions.contact_plane;
    Vec3 bent = offset - wall * dot(offset, wall);
    if (ground.valid && t.does(Lever::FollowsCrease)) {
        const Vec3 crease = normalize_check_small(cross(ground.value.plane.normal, wall)).value_or(zero_vector);
        bent = crease * dot(crease, offset);
    }
    t.summarise(TransitionState::Slid);
    t.trace.recall(Clue::Normal);
    t.trace.note(ground.valid ? Reason::BentAlongCrease : Reason::BentAlongWall, {wall, length(bent), length(offset)});
    return bent;
}

// This frees a body that is wedged in mid-air, by inventing a floor.
void count_stationary_fall(Transition& t, bool progress) {
    int& count = t.collisions.frames_stationary_fall;
    if (t.has(MoverFlag::IsViewer) || !t.is(Lever::HasGravity, t.mover.state.has(PhysicsFlag::Gravity)) ||
        t.rules.no_stationary_fall) {
        return;
    }
    const int limit = t.use(Lever::FallLimit, 3);
    count = t.is(Lever::MadeProgress, progress) ? 0 : std::min(count + 1, limit);
    if (count > 0) {
        t.trace.note(Reason::StationaryFall, {.value = static_cast<float>(count)});
    }
    if (count == limit) {
        t.trace.note(Reason::FloorInvented, {unit_z});
        t.set_contact_plane({{unit_z, t.foot_radius() - t.foot_center().z}, t.path.check_pos.cell, false});
        if (!t.has(MoverFlag::Contact)) {
            t.set_collision_normal(unit_z);
            t.collisions.collided_with_environment = true;
        }
    }
}

// The mover stays where it was. True if it is back on walkable ground, which counts as progress.
bool refuse_sub_step(Transition& t) {
    t.trace.note(Reason::Refused);
    t.summarise(TransitionState::Collided);
    bool progress = false;
    if (const auto ground = t.collisions.last_known_contact_plane.get()) {
        t.kill_velocity();
        // Quirk: no block offset is applied.
        const float height = ground->plane.distance(t.path.global_curr_center[foot_sphere]);
        if (t.is(Lever::NearLastGround, std::abs(height) < t.foot_radius() + epsilon)) {
            t.trace.recall(Clue::LastKnown);
            t.trace.note(Reason::ContactRegained, {ground->plane.normal, height, t.foot_radius() + epsilon});
            t.set_contact_plane(*ground);
            t.trace.turn_to();
            progress = t.has(MoverFlag::OnWalkable);
        }
    }
    if (!t.collisions.collision_normal.valid) {
        t.set_collision_normal(unit_z);
    }
    t.reset_check_pos();
    t.build_cell_array();
    return progress;
}

bool has_moved(const Transition& t) {
    const Position& from = t.path.curr_pos;
    const Position& to = t.path.check_pos;
    if (t.rules.turning_is_no_progress) {
        return to.cell != from.cell || !nearly_equal(to.frame.origin, from.frame.origin);
    }
    return !to.is_equal(from);
}

// Commits or undoes the sub-step, then derives the state that the next one starts from.
TransitionState validate_transition(Transition& t, TransitionState state) {
    return t.trace.call(Call::ValidateTransition, [&] {
        bool progress = false;
        if (t.is(Lever::AcceptsSubStep, state == TransitionState::OK)) {
            progress = has_moved(t);
            t.accept_check_pos();
        } else {
            progress = refuse_sub_step(t);
        }

        // Quirk: the normal may be that of an earlier sub-step.
        if (t.collisions.collision_normal.valid) {
            t.trace.recall(Clue::Normal);
            t.set_sliding_normal(t.collisions.collision_normal.value);
            t.trace.turn_to();
        }
        count_stationary_fall(t, progress);

        const Sticky<Contact>& contact = t.collisions.contact_plane;
        t.mover.flags.set(MoverFlag::Contact, contact.valid);
        t.mover.flags.set(MoverFlag::OnWalkable, contact.valid && contact.value.plane.normal.z >= t.floor_z());
        if (contact.valid) {
            t.trace.recall(Clue::Contact);
            t.set_last_known_contact_plane();
        } else if (t.does(Lever::ForgetsLastKnown)) {
            t.collisions.last_known_contact_plane.valid = false;
        }
        return TransitionState::OK;
    });
}

// None if nothing is left of the sub-step once it has been bent.
std::optional<TransitionState> take_sub_step(Transition& t, const Vec3& nominal, const Quat& from, const Quat& to,
                                             float share) {
    return t.trace.call(Call::SubStep, [&]() -> std::optional<TransitionState> {
        ++t.sub_steps;
        const Vec3 offset = t.path.global_offset = adjust_offset(t, nominal);
        if (!t.has(MoverFlag::IsViewer) && t.is(Lever::NothingLeft, length_squared(offset) < epsilon * epsilon)) {
            const Sticky<Vec3>& wall = t.collisions.sliding_normal;
            if (wall.valid) {
                t.summarise(TransitionState::Collided);
                t.trace.recall(Clue::Normal);
                t.trace.note(Reason::CancelledByWall, {wall.value, length(offset), length(nominal)});
            } else {
                t.trace.note(Reason::TooShortToMove, {.value = length(offset), .limit = epsilon});
            }
            return std::nullopt;
        }

        // Quirk: the spheres are not recomputed, so they lag the rotation.
        if (!t.has(MoverFlag::FreeRotate) && t.does(Lever::Turns)) {
            const auto interpolate = t.rules.linear_rotation ? interpolate_linearly : interpolate_rotation;
            t.path.check_pos.frame.set_rotate(interpolate(from, to, share));
        }
        if (t.does(Lever::ClearsSlidingNormal)) {
            t.collisions.sliding_normal.valid = false;
        }
        t.drop_contact();
        t.add_offset_to_check_pos(offset);
        const TransitionState state = transitional_insert(t, usual_attempts);
        validate_transition(t, state);
        return state;
    });
}

// A refused sub-step does not end the sweep by itself: the next starts from the same place, with the new sliding
// normal.
bool ends_early(Transition& t) {
    if (const int count = t.collisions.frames_stationary_fall; count != 0 && t.does(Lever::EndsAtFall)) {
        t.trace.note(Reason::EndedByStationaryFall, {.value = static_cast<float>(count)});
        return true;
    }
    if (t.collisions.collision_normal.valid && t.has(MoverFlag::PathClipped)) {
        t.trace.recall(Clue::Normal);
        t.trace.note(Reason::EndedByFirstHit, {t.collisions.collision_normal.value});
        return true;
    }
    return false;
}

} // namespace

Vec3 adjust_offset(Transition& t, const Vec3& offset) {
    Sticky<Vec3>& wall = t.collisions.sliding_normal;
    const Sticky<Contact>& ground = t.collisions.contact_plane;
    wall.valid = wall.valid && t.is(Lever::PressesOnWall, dot(offset, wall.value) < 0);
    Vec3 bent = wall.valid ? bend_along_wall(t, offset) : offset;
    if (ground.valid) {
        t.trace.recall(Clue::Contact);
        if (!wall.valid && t.does(Lever::FollowsGround)) {
            bent = along_ground(t, offset, ground.value.plane);
            if (t.trace.watched() && !nearly_equal(bent, offset)) {
                t.trace.note(Reason::BentAlongGround, {ground.value.plane.normal, length(bent), length(offset)});
            }
        }
        lift_sunken_foot(t, ground.value);
    }
    t.trace.turn_to();
    return bent;
}

bool find_transitional_position(Transition& t, const Position& end) {
    return t.trace.call(Call::FindTransitionalPosition, [&] {
        const Quat begin_rotation = t.path.curr_pos.frame.rotation();
        const StepPlan plan = calc_num_steps(t, t.path.curr_pos.get_offset(end));

        // Quirk: global_curr_center is not rebuilt for the new rotation.
        if (t.has(MoverFlag::FreeRotate) || plan.count == 0) {
            t.path.curr_pos.frame.set_rotate(end.frame.rotation());
            t.reset_check_pos();
        }
        if (plan.count == 0) {
            t.trace.note(Reason::NoMovement);
            t.build_cell_array();
        }

        // Each sub-step starts from the nominal one, so distance that is lost is never made up.
        for (std::uint32_t k = 1; k <= plan.count; ++k) {
            const float share = static_cast<float>(k) / static_cast<float>(plan.count);
            const Vec3 nominal = k == plan.count ? t.use(Lever::LastStride, plan.last_step) : plan.step;
            if (!take_sub_step(t, nominal, begin_rotation, end.frame.rotation(), share)) {
                return k > 1;
            }
            if (ends_early(t)) {
                break;
            }
        }
        return true;
    });
}

} // namespace sweepscope::inline SWEEP_BUILD

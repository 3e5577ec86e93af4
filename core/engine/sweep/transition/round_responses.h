// What spheres and cylspheres share: the choice of a response, and the steps that both kinds of response end with.
// These tests work in the landblock of check_pos.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// The mover as seen from a round obstacle's reference point. Quirk: no block offset is applied to the current centres.
struct RoundTest {
    Transition& t;
    Vec3 anchor;

    Vec3 trial(std::uint32_t sphere) const { return t.path.global_sphere[sphere].center - anchor; }
    Vec3 current(std::uint32_t sphere) const { return t.path.global_curr_center[sphere] - anchor; }

    /// From the trial back to where the foot was.
    Vec3 way_back() const {
        return (t.path.global_curr_center[foot_sphere] - t.foot_center()) -
               block_offset(t.path.curr_pos.cell, t.path.check_pos.cell);
    }

    /// Each reports why, and refuses the trial.
    TransitionState no_direction(std::uint32_t sphere) const;
    TransitionState clip_failed(std::uint32_t sphere) const;
    /// `limit` is how far the probe or the fall could have been backed up.
    TransitionState out_of_reach(float needed, float limit) const;

    /// Quirk: a contact on a round shape is recorded as water.
    TransitionState settle(const Plane& plane, const Vec3& offset, float remaining) const;
    TransitionState clip_to_touch(std::uint32_t sphere, const Vec3& normal, const Vec3& offset) const;
};

/// The earlier root of a·t² - 2b·t + c = 0, or the later when that is negative. `discriminant` is b² - a·c.
double first_root(double a, double b, double discriminant);

/// `Shape` is a RoundTest that has each of the responses named here.
template <class Shape>
TransitionState respond_to_round_shape(const Shape& shape) {
    using enum TransitionState;
    Transition& t = shape.t;
    const bool by_foot = shape.overlaps(foot_sphere) && t.does(Lever::FootOverlaps);
    if (!by_foot && !(t.path.num_sphere > 1 && shape.overlaps(head_sphere) && t.does(Lever::HeadOverlaps))) {
        if (t.trace.watched()) {
            t.trace.note(Reason::Missed, {.value = std::min(shape.gap(foot_sphere), shape.gap(t.path.num_sphere - 1))});
        }
        return OK;
    }

    const std::uint32_t sphere = by_foot ? foot_sphere : head_sphere;
    if (t.path.insert_type == InsertType::Placement || t.path.obstruction_ethereal) {
        t.trace.note(Reason::Overlaps, {.value = -shape.gap(sphere), .sphere = sphere});
        return Collided;
    }
    // Quirk: a probe and a landing go by the foot's numbers even when only the head overlaps.
    if (t.path.step_down) {
        return shape.step_sphere_down();
    }
    if (t.path.check_walkable) {
        t.trace.note(Reason::Supports, {.sphere = sphere});
        return Collided;
    }
    if (t.path.collide && t.does(Lever::LandingPending)) {
        return shape.land();
    }
    if (t.is(Lever::IsGrounded, t.mover.flags.has_any({MoverFlag::Contact, MoverFlag::OnWalkable}))) {
        return by_foot ? shape.step_sphere_up() : shape.slide_head();
    }
    if (!t.has(MoverFlag::PathClipped)) {
        return by_foot ? shape.touch_down() : shape.collide_with_point(head_sphere);
    }
    if (by_foot) {
        return shape.collide_with_point(foot_sphere);
    }
    t.trace.note(Reason::HeadIgnored, {.sphere = head_sphere});
    return OK;
}

} // namespace sweepscope::inline SWEEP_BUILD

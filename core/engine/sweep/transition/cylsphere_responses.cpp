#include "core/engine/sweep/transition/cylsphere_responses.h"

#include "core/engine/sweep/transition/round_responses.h"
#include "core/engine/sweep/transition/sliding.h"
#include "core/engine/sweep/transition/stepping.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

struct Face {
    Vec3 normal;
    /// False when the sphere came aslant, so that it may have met either the side or a cap.
    bool definite;
};

struct CylSphereTest : RoundTest {
    float radius;
    float height;
    const Frame& frame;
    /// A centre nearer to the axis than this is within the column. Quirk: it has the foot's radius, for the head too.
    float radsum = (radius - epsilon) + t.foot_radius();
    float resting = radsum + epsilon;

    bool within_column(const Vec3& offset) const { return length_squared(horizontal(offset)) <= radsum * radsum; }
    bool level_with(const Vec3& offset, std::uint32_t sphere) const {
        return std::abs(height / 2 - offset.z) <= (t.path.global_sphere[sphere].radius - epsilon) + height / 2;
    }

    // The rim is square, not rounded.
    bool overlaps(std::uint32_t sphere) const {
        return within_column(trial(sphere)) && level_with(trial(sphere), sphere);
    }
    float gap(std::uint32_t sphere) const {
        const Vec3 offset = trial(sphere);
        return std::max(length(horizontal(offset)) - resting,
                        std::abs(height / 2 - offset.z) - height / 2 - t.path.global_sphere[sphere].radius);
    }

    // Judges which face the sphere has met from where it was.
    std::optional<Face> normal_of_collision(std::uint32_t sphere) const {
        return normal_of_collision(sphere, trial(sphere));
    }
    std::optional<Face> normal_of_collision(std::uint32_t sphere, const Vec3& is) const {
        const Vec3 was = current(sphere);
        const float rise = is.z - was.z;
        if (within_column(was)) {
            return Face{{0, 0, rise <= 0 ? 1 : -1}, true};
        }
        const auto normal = normalize_check_small(horizontal(was));
        return normal ? std::optional(Face{*normal, level_with(was, sphere) || std::abs(rise) <= epsilon})
                      : std::nullopt;
    }

    float lift_to_top() const { return (height + t.foot_radius()) - trial(foot_sphere).z; }

    TransitionState step_sphere_down() const {
        const float depth = t.path.step_down_amt * t.path.walk_interp;
        const float lift = lift_to_top();
        const float remaining = (1 - lift / depth) * t.path.walk_interp;
        if (std::abs(depth) < epsilon || !t.within_probe(remaining)) {
            return out_of_reach(lift, depth + 0.1f * t.path.step_down_amt);
        }
        const CellId earlier = t.collisions.contact_plane.value.cell;
        const TransitionState state =
            settle({unit_z, -(t.foot_center().z + (lift - t.foot_radius()))}, {0, 0, lift}, remaining);
        if (t.rules.cylinder_contact_cell_stale) {
            t.collisions.contact_plane.value.cell = earlier;
        }
        return state;
    }

    // Backs the foot up along its path to the level of the top.
    TransitionState land() const {
        const Vec3 back = way_back();
        if (std::abs(back.z) < epsilon) {
            return no_direction(foot_sphere);
        }
        const float share = lift_to_top() / back.z;
        const Vec3 offset = back * share;
        if (!t.is(Lever::FlatEnoughToRest, within_column(trial(foot_sphere) + offset))) {
            t.trace.note(Reason::NotGround, {.limit = t.path.walkable_allowance}); // it has met the side
            return OK;
        }
        const float remaining = (1 - share) * t.path.walk_interp;
        if (!t.within_probe(remaining)) {
            return out_of_reach(lift_to_top(), back.z * 1.1f);
        }
        return settle({unit_z, -((t.foot_center() + offset).z - t.foot_radius())}, offset, remaining);
    }

    TransitionState step_sphere_up() const {
        auto face = normal_of_collision(foot_sphere);
        if (!face) {
            return no_direction(foot_sphere);
        }
        t.trace.note(Reason::RanInto, {face->normal});
        if (!t.is(Lever::LowEnoughToStep, t.step_up_height() >= lift_to_top())) {
            t.trace.note(Reason::TooHighToStep, {.value = lift_to_top(), .limit = t.mover.step_up});
            return slide_sphere(t, foot_sphere, face->normal);
        }
        // Quirk: the normal is global already, so a failed step onto a turned object slides the wrong way.
        return step_up_or_slide(t,
                                t.does(Lever::TurnsStepNormal) ? frame.localtoglobalvec(face->normal) : face->normal);
    }

    TransitionState slide_head() const {
        auto face =
            normal_of_collision(head_sphere, trial(t.rules.cylinder_head_uses_foot ? foot_sphere : head_sphere));
        if (!face) {
            return no_direction(head_sphere);
        }
        t.trace.note(Reason::RanInto, {.normal = face->normal, .sphere = head_sphere});
        return slide_sphere(t, head_sphere, face->normal);
    }

    // Retail's land_on_cylinder.
    TransitionState touch_down() const {
        const auto face = normal_of_collision(foot_sphere);
        if (!face) {
            return no_direction(foot_sphere);
        }
        t.set_collide(face->normal);
        return Adjusted;
    }

    TransitionState collide_with_point(std::uint32_t sphere) const {
        const auto face = normal_of_collision(sphere);
        if (!face) {
            return no_direction(sphere);
        }
        if (t.has(MoverFlag::PerfectClip)) {
            return clip(sphere, *face);
        }
        t.trace.note(Reason::Struck, {.normal = face->normal, .sphere = sphere});
        t.set_collision_normal(face->normal);
        return Collided;
    }

    // Stops the mover where it first touches. Quirk: the path starts at the foot's centre, even for the head.
    TransitionState clip(std::uint32_t sphere, const Face& face) const {
        const Sphere& own = t.path.global_sphere[sphere];
        const Vec3& start = t.path.global_curr_center[foot_sphere];
        const Vec3 from = current(foot_sphere);
        const Vec3 move = block_offset(t.path.curr_pos.cell, t.path.check_pos.cell) + (own.center - start);
        const bool muddled = t.rules.perfect_clip_cylinder_rim && !face.definite;
        const auto stop_at = [&](double time, std::optional<Vec3> cap_normal) {
            if (time < 0 || time > 1) {
                return clip_failed(sphere);
            }
            const Vec3 center = start + move * static_cast<float>(time);
            const Vec3 stop = muddled ? start - move * static_cast<float>(time) : center;
            return clip_to_touch(sphere, cap_normal.value_or(horizontal(center - anchor) / resting), stop - own.center);
        };

        const glm::dvec3 level_move = horizontal(move);
        const glm::dvec3 level_from = horizontal(from);
        const double a = dot(level_move, level_move);
        const double b = -dot(level_move, level_from);
        const double discriminant = b * b - (dot(level_from, level_from) - double{resting} * resting) * a;
        if (face.definite && face.normal.z == 0) {
            return discriminant < 0 || a < epsilon ? clip_failed(sphere) : stop_at(first_root(a, b, discriminant), {});
        }
        if (std::abs(move.z) < epsilon) {
            return clip_failed(sphere);
        }

        const bool from_below = move.z > 0;
        const float from_z = muddled ? move.z : from.z;
        const double cap_time = double{from_below ? -(from_z + own.radius) : (own.radius + height) - from_z} / move.z;
        if (face.definite) {
            return stop_at(cap_time, face.normal);
        }
        if (length_squared(horizontal(from + move * static_cast<float>(cap_time))) < resting * resting) {
            return stop_at(cap_time, from_below ? -unit_z : unit_z);
        }
        if (a < epsilon) {
            return clip_failed(sphere);
        }
        return stop_at(discriminant >= 0 && a > epsilon ? first_root(a, b, discriminant) : cap_time, {});
    }
};

} // namespace

TransitionState intersects_cylsphere(Transition& t, const CylSphere& cylsphere, const Frame& frame) {
    return respond_to_round_shape(CylSphereTest{{t, cylsphere.low_point}, cylsphere.radius, cylsphere.height, frame});
}

} // namespace sweepscope::inline SWEEP_BUILD

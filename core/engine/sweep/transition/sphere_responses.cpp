#include "core/engine/sweep/transition/sphere_responses.h"

#include "core/engine/sweep/transition/round_responses.h"
#include "core/engine/sweep/transition/sliding.h"
#include "core/engine/sweep/transition/stepping.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

struct SphereTest : RoundTest {
    float radius;
    bool of_creature;
    /// Centres nearer than this overlap. Quirk: it has the foot's radius, for the head too.
    float radsum = (radius + t.foot_radius()) - epsilon;
    /// Centres this far apart rest against each other.
    float resting = radsum + epsilon;

    bool overlaps(std::uint32_t sphere) const { return length_squared(trial(sphere)) <= radsum * radsum; }
    float gap(std::uint32_t sphere) const { return length(trial(sphere)) - resting; }

    TransitionState not_standable() const {
        t.trace.note(Reason::NotStandable);
        return OK;
    }

    bool is_ground(const Vec3& normal) const {
        const bool flat_enough = t.is(Lever::FlatEnoughToRest, normal.z > t.path.walkable_allowance);
        if (!flat_enough) {
            t.trace.note(Reason::NotGround, {normal, normal.z, t.path.walkable_allowance});
        }
        return flat_enough;
    }

    // Lifts the foot straight up until it rests on the sphere.
    TransitionState step_sphere_down() const {
        if (t.is(Lever::IsCreature, of_creature)) {
            return not_standable();
        }
        const Vec3 offset = trial(foot_sphere);
        const float depth = t.path.step_down_amt * t.path.walk_interp;
        const float height_squared = resting * resting - length_squared(horizontal(offset));
        if (std::abs(depth) < epsilon || height_squared < 0) {
            return no_direction(height_squared < 0 ? head_sphere : foot_sphere);
        }
        const float share = (std::sqrt(height_squared) - offset.z) / depth;
        const float remaining = (1 - share) * t.path.walk_interp;
        const Vec3 lift(0, 0, depth * share);
        if (!t.within_probe(remaining)) {
            return out_of_reach(lift.z, depth + 0.1f * t.path.step_down_amt);
        }
        const Vec3 normal = (offset + lift) * (1 / resting);
        return is_ground(normal) ? settle(Plane::through(normal, anchor + normal * radius), lift, remaining) : OK;
    }

    // Backs the foot up along its path.
    TransitionState land() const {
        if (t.is(Lever::IsCreature, of_creature)) {
            return not_standable();
        }
        const Vec3 offset = trial(foot_sphere);
        const Vec3 back = way_back();
        const float a = length_squared(back);
        if (a < epsilon) {
            return no_direction(foot_sphere);
        }
        const float b = -dot(back, offset);
        const float discriminant = b * b - (length_squared(offset) - resting * resting) * a;
        if (discriminant < 0) {
            t.trace.note(Reason::HeadIgnored, {.sphere = head_sphere});
            return OK;
        }
        // Quirk: the root is chosen before it is divided by a.
        const float root = b + std::sqrt(discriminant);
        const float share = (root > 1 ? 2 * b - root : root) / a;
        const float remaining = (1 - share) * t.path.walk_interp;
        if (!t.within_probe(remaining)) {
            return out_of_reach(length(back) * share, length(back) * 1.1f);
        }
        // Quirk: the plane goes through the foot as it is before the shift.
        const Vec3 normal = (offset + back * share) / resting;
        const Plane plane = Plane::through(normal, t.foot_center() - normal * t.foot_radius());
        return is_ground(normal) ? settle(plane, back * share, remaining) : OK;
    }

    TransitionState step_sphere_up() const {
        const Vec3 outwards = current(foot_sphere);
        const auto normal = normalize_check_small(outwards);
        t.trace.note(Reason::RanInto, {normal.value_or(zero_vector)});
        const float lift = resting - trial(foot_sphere).z;
        if (t.is(Lever::LowEnoughToStep, t.step_up_height() >= lift)) {
            return step_up_or_slide(t, outwards); // Quirk: it is not normalised.
        }
        t.trace.note(Reason::TooHighToStep, {.value = lift, .limit = t.mover.step_up});
        return normal ? slide_round_sphere(t, *normal, trial(foot_sphere)) : no_direction(foot_sphere);
    }

    TransitionState slide_head() const {
        auto normal = normalize_check_small(current(head_sphere));
        t.trace.note(Reason::RanInto, {.normal = normal.value_or(zero_vector), .sphere = head_sphere});
        return normal ? slide_sphere(t, head_sphere, *normal) : no_direction(head_sphere);
    }

    // Retail's land_on_sphere.
    TransitionState touch_down() const {
        const auto normal = normalize_check_small(current(foot_sphere));
        if (!normal) {
            return no_direction(foot_sphere);
        }
        t.set_collide(*normal);
        return Adjusted;
    }

    TransitionState collide_with_point(std::uint32_t sphere) const {
        if (t.has(MoverFlag::PerfectClip)) {
            return t.rules.perfect_clip_sphere_fails ? clip_failed(sphere) : clip(sphere);
        }
        const auto normal = normalize_check_small(current(sphere));
        t.trace.note(Reason::Struck, {.normal = normal.value_or(zero_vector), .sphere = sphere});
        if (normal) {
            t.set_collision_normal(*normal);
        }
        return Collided;
    }

    // Stops the mover where it first touches: retail's find_time_of_collision.
    TransitionState clip(std::uint32_t sphere) const {
        const Vec3 move = t.move(sphere);
        const glm::dvec3 from = current(sphere);
        const double a = dot(glm::dvec3(move), glm::dvec3(move));
        const double b = -dot(from, glm::dvec3(move));
        const double c = dot(from, from) - double{resting} * resting;
        const double discriminant = b * b - a * c;
        const double time = c < epsilon || a < epsilon || discriminant < 0 ? 0 : first_root(a, b, discriminant);
        if (time < epsilon || time > 1) {
            return clip_failed(sphere);
        }
        const Vec3 offset = move * static_cast<float>(time) - move;
        return clip_to_touch(sphere, ((offset + t.path.global_sphere[sphere].center) - anchor) * (1 / resting), offset);
    }
};

} // namespace

TransitionState intersects_sphere(Transition& t, const Sphere& sphere, bool of_creature) {
    const SphereTest test{{t, sphere.center}, sphere.radius, of_creature};
    return lands_without_touching(t) ? test.land() : respond_to_round_shape(test);
}

} // namespace sweepscope::inline SWEEP_BUILD

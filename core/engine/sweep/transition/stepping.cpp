#include "core/engine/sweep/transition/stepping.h"

#include "core/engine/sweep/transition/inserting.h"
#include "core/engine/sweep/transition/sliding.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

constexpr float slip_step = 0.04f;
constexpr int probe_attempts = 5;

Reason judge_probe(Transition& t, TransitionState state, float least_z) {
    const Sticky<Contact>& ground = t.collisions.contact_plane;
    if (state != TransitionState::OK) {
        return Reason::ProbeRefused;
    }
    if (!ground.valid) {
        return Reason::NoGround;
    }
    t.trace.recall(Clue::Contact);
    if (t.is(Lever::GroundTooSteep, ground.value.plane.normal.z < least_z)) {
        return Reason::GroundTooSteep;
    }
    if (t.has(MoverFlag::EdgeSlide) && !t.path.step_up && !check_walkable(t, least_z)) {
        return Reason::GroundUnsupported;
    }
    // The probe ignored walls and the head.
    return confirm_position(t, 1) ? Reason::GroundFound : Reason::GroundBlocked;
}

// The mover is not lifted and moved forward. The trial is taken for the bottom of a probe, and backed up from there.
bool step_up(Transition& t, const Vec3& normal) {
    return t.trace.call(Call::StepUp, [&] {
        const StepLimits limits = step_limits(t, t.step_up_height());
        t.drop_contact();
        t.path.step_up = true;
        t.path.step_up_normal = normal;
        t.path.walkable_allowance = limits.least_z;
        t.save_check_pos();
        const bool stepped = step_down(t, limits.height, limits.least_z);
        t.path.step_up = false;
        t.path.walkable.polygon = nullptr;
        if (!stepped) {
            t.restore_check_pos();
        }
        return stepped;
    });
}

// Retail's check_walkables. Quirk: the stored radius is halved again on every call.
bool middle_over_walkable(Transition& t) {
    Walkable& walkable = t.path.walkable;
    walkable.check_pos.radius = t.use(Lever::SupportRadius, walkable.check_pos.radius * 0.5f);
    return t.is(Lever::MiddleOverGround,
                walkable.polygon->check_walkable(walkable.check_pos, walkable.up, t.corners()));
}

} // namespace

StepLimits step_limits(Transition& t, float walking_height) {
    return t.has(MoverFlag::OnWalkable) ? StepLimits{t.floor_z(), walking_height}
                                        : StepLimits{t.landing_z(), t.use(Lever::SlipStep, slip_step)};
}

ProbePlan probe_plan(Transition& t, float height) {
    if (!t.is(Lever::SplitsProbe, height > 2 * t.foot_radius())) {
        return {1, height};
    }
    return t.has_head() ? ProbePlan{2, height * 0.5f} : ProbePlan{1, t.foot_radius() * 0.5f};
}

// Quirk: nothing is restored between two probes, so the second starts where the first left off.
bool run_probes(Transition& t, const ProbePlan& plan, float least_z) {
    const float depth = t.use(Lever::ProbeDepth, plan.depth);
    for (int left = t.use(Lever::ProbeCount, plan.count); left > 0; --left) {
        if (step_down(t, depth, least_z)) {
            return true;
        }
    }
    return false;
}

bool step_down(Transition& t, float depth, float least_z) {
    return t.trace.call(Call::StepDown, [&] {
        SpherePath& path = t.path;
        const float start_z = path.check_pos.frame.origin.z;
        path.neg_poly_hit = false;
        path.step_down = true;
        path.step_down_amt = depth;
        path.walk_interp = 1;
        if (!path.step_up) {
            t.add_offset_to_check_pos({0, 0, -depth});
        }
        const TransitionState state = transitional_insert(t, probe_attempts);
        path.step_down = false;

        const Reason outcome = judge_probe(t, state, least_z);
        if (outcome == Reason::ProbeRefused || outcome == Reason::NoGround) {
            t.trace.note(outcome, {.limit = depth});
        } else if (const Vec3& normal = t.collisions.contact_plane.value.plane.normal;
                   outcome == Reason::GroundTooSteep) {
            t.trace.note(outcome, {normal, normal.z, least_z});
        } else {
            t.trace.note(outcome, {normal, path.check_pos.frame.origin.z - start_z, depth});
        }
        return outcome == Reason::GroundFound;
    });
}

TransitionState step_up_or_slide(Transition& t, const Vec3& normal) {
    return step_up(t, normal) ? TransitionState::OK : step_up_slide(t);
}

bool check_walkable(Transition& t, float least_z) {
    return t.trace.call(Call::CheckWalkable, [&] {
        SpherePath& path = t.path;
        if (!t.has(MoverFlag::OnWalkable) || !path.walkable.polygon || middle_over_walkable(t)) {
            return true;
        }

        // Other ground may lie just below, as on stairs. In this mode, geometry reports support as Collided.
        const Position position = path.check_pos;
        const Cell* cell = path.check_cell;
        if (t.rules.support_probe_overwrites_backup) {
            t.save_check_pos();
        }
        path.walkable_allowance = least_z;
        path.check_walkable = true;
        t.add_offset_to_check_pos({0, 0, -probe_plan(t, t.step_down_height()).depth});
        const TransitionState state = transitional_insert(t, 1);
        path.check_walkable = false;
        t.set_check_pos(position, cell);
        return state != TransitionState::OK;
    });
}

} // namespace sweepscope::inline SWEEP_BUILD

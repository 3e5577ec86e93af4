#include "core/engine/sweep/transition/placing.h"

#include "core/engine/sweep/transition/inserting.h"
#include "core/engine/sweep/transition/moving.h"
#include "core/engine/sweep/transition/stepping.h"

#include <algorithm>
#include <utility>

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

TransitionState placement_insert(Transition& t) {
    return t.trace.call(Call::PlacementInsert, [&] {
        const TransitionState state = insert_into_cell(t, t.path.check_cell, usual_attempts);
        return state == OK ? check_other_cells(t) : state;
    });
}

// What retail's two validators share: an OK trial is accepted, unless it has no cell.
bool validate_placement(Transition& t, TransitionState state) {
    if (!t.path.check_cell) {
        t.trace.note(Reason::NoCell);
        return false;
    }
    if (state == OK) {
        t.accept_check_pos();
    }
    return state == OK;
}

// EnvCell and building trees push the mover out, terrain lifts it, and objects are ignored.
bool clear_of_fixed_geometry(Transition& t) {
    t.path.insert_type = InsertType::InitialPlacement;
    TransitionState state = placement_insert(t);
    if (t.path.check_cell && (state == Adjusted || state == Slid)) {
        state = placement_insert(t);
    }
    return validate_placement(t, state);
}

// Retail's CollisionInfo::init. The planes and normals stay.
void forget_collisions(Transition& t) {
    CollisionInfo& info = t.collisions;
    if (t.rules.placement_state_leaks) {
        if (!t.mover.target) {
            info.collide_objects.clear();
        }
        return;
    }
    info.contact_plane.valid = false;
    info.contact_plane.value.cell = {};
    info.last_known_contact_plane.valid = false;
    info.collision_normal.valid = false;
    info.sliding_normal.valid = false;
    info.collide_objects.clear();
    info.last_collided_object = {};
    info.collided_with_environment = false;
    info.frames_stationary_fall = 0;
}

bool try_spot(Transition& t) {
    return OK == t.trace.call(Call::PlacementTry, [&] {
        t.collisions.sliding_normal.valid = false;
        t.drop_contact();
        const TransitionState state = transitional_insert(t, usual_attempts);
        const bool fits = validate_placement(t, state);
        if (!fits && t.path.check_cell && t.path.placement_allows_sliding && t.does(Lever::ForgetsFailedSpot)) {
            forget_collisions(t);
        }
        return fits || state != OK ? state : Collided;
    });
}

// Quirk: a sample starts in curr_cell however far away it lies, and nothing tests the path to it.
bool try_offset(Transition& t, const Vec3& offset) {
    if (++t.sub_steps > t.budget.sub_steps) {
        Transition::exceed(t.budget.sub_steps, "spots to try");
    }
    t.reset_check_pos();
    t.path.global_offset = adjust_offset(t, offset);
    if (length_squared(t.path.global_offset) < epsilon * epsilon) {
        return false;
    }
    t.add_offset_to_check_pos(t.path.global_offset);
    return try_spot(t);
}

// From the inside out, and clockwise from north.
bool search_rings(Transition& t) {
    const bool tiny = t.foot_radius() < 0.125f;
    const float reach = t.use(Lever::SearchReach, tiny ? 2.0f : 4.0f);
    const float radius = t.use(Lever::SearchSpacing, tiny ? t.foot_radius() : std::max(t.foot_radius(), 0.48f));
    const float rings = reach / radius <= 1 ? 0 : std::ceil(reach / radius);
    float distance = 0;
    float arc = 0;
    for (int ring = 0; static_cast<float>(ring) < rings; ++ring) {
        distance += reach / rings;
        arc += reach / rings / radius * 3.1416f; // NOLINT(modernize-use-std-numbers): retail's pi decides some counts
        const float samples = 2 * std::ceil(arc);
        for (int sample = 0; static_cast<float>(sample) < samples; ++sample) {
            if (try_offset(t, direction_of(static_cast<float>(sample) * (360 / samples)) * distance)) {
                t.summarise(Slid);
                return true;
            }
        }
    }
    t.trace.note(Reason::NoRoom, {.value = static_cast<float>(t.sub_steps), .limit = reach});
    return false;
}

bool find_placement_pos(Transition& t) {
    return t.trace.call(Call::FindPlacementPos, [&] {
        t.path.insert_type = InsertType::Placement;
        t.sub_steps = 1;
        if (try_spot(t)) {
            return true;
        }
        if (!t.path.placement_allows_sliding) {
            t.trace.note(Reason::SlidingNotAllowed);
            return false;
        }
        return search_rings(t);
    });
}

// With no ground in reach the placement goes on, in the air.
void settle_on_ground(Transition& t) {
    t.path.walkable_allowance = t.landing_z();
    t.save_check_pos();
    t.path.backup = std::exchange(t.path.insert_type, InsertType::Transition);
    const ProbePlan plan = probe_plan(t, t.step_down_height());
    if (!run_probes(t, plan, t.landing_z())) {
        t.restore_check_pos();
        t.drop_contact();
        t.trace.note(Reason::PlacedInAir, {.limit = plan.depth * static_cast<float>(plan.count)});
    }
    t.path.insert_type = t.path.backup;
    t.path.walkable.polygon = nullptr;
}

} // namespace

bool find_placement_position(Transition& t) {
    return t.trace.call(Call::FindPlacementPosition, [&] {
        if (!clear_of_fixed_geometry(t) || !find_placement_pos(t)) {
            return false;
        }
        if (t.is(Lever::SettlesOnGround, !t.mover.state.has(PhysicsFlag::Missile))) {
            settle_on_ground(t);
        }
        return validate_placement(t, OK);
    });
}

} // namespace sweepscope::inline SWEEP_BUILD

#include "core/engine/motion/tick.h"

#include "core/engine/motion/commit.h"
#include "core/engine/motion/integration.h"
#include "core/engine/motion/interpolation.h"
#include "core/engine/motion/root_motion.h"
#include "core/engine/motion/tethers.h"
#include "core/engine/world/locate.h"

namespace sweepscope {
namespace {

/// The offset that the keys ask for, before the managers have their say.
Drive propose_own_motion(const Stage& stage, Body& body, float quantum, Frame& offset) {
    if (!body.locomotion || body.has(PhysicsFlag::Hidden)) {
        return Drive::None;
    }
    offset = root_motion(stage, body, quantum);
    if (!body.has(TransientFlag::OnWalkable)) {
        offset.origin = zero_vector;
        return Drive::None;
    }
    if (body.remote && stage.rules().remote_synthetic_velocity) {
        offset.origin = get_state_velocity(*body.locomotion, stage.rules()) * quantum;
        return Drive::SyntheticVelocity;
    }
    offset.origin *= body.mover.scale;
    return offset.origin == zero_vector ? Drive::None : Drive::RootMotion;
}

/// The candidate keeps the body's cell id, so its origin may lie outside that cell or landblock.
Position update_position_internal(const Stage& stage, Body& body, float quantum) {
    Frame offset;
    Drive drive = propose_own_motion(stage, body, quantum, offset);
    if (catch_up(stage, body, quantum, offset)) {
        drive = Drive::CatchUp;
    }
    if (follow_target(stage, body, quantum, offset)) {
        drive = Drive::Sticky;
    }
    apply_constraint(stage, body, offset);

    Position candidate{body.position.cell, combine(body.position.frame, offset)};
    if (!body.has(PhysicsFlag::Hidden)) {
        update_physics_internal(stage, body, quantum, candidate.frame);
    }
    stage.report(body.id(), MoveProposed{quantum, body.position, candidate, drive,
                                         body.position.frame.localtoglobalvec(offset.origin), body.velocity});
    return candidate;
}

void face_along(const Vec3& direction, Frame& candidate, const Rules& rules) {
    candidate.set_vector_heading(direction);
    if (rules.heading_pitch_about_y) {
        candidate.set_rotate(pitched_about_y(candidate.rotation()));
    }
}

void turn_along_path(const Body& body, Frame& candidate, const Rules& rules) {
    const bool sledding = body.has(PhysicsFlag::Sledding);
    if (body.has(PhysicsFlag::AlignPath)) {
        if (const auto direction = normalize_check_small(candidate.origin - body.position.frame.origin)) {
            face_along(*direction, candidate, rules);
        }
    } else if (sledding && rules.sled_pitches && length_squared(body.velocity) > 0) {
        face_along(body.velocity / length(body.velocity), candidate, rules);
    } else if (sledding && !nearly_equal(body.velocity, zero_vector)) {
        // set_heading, which keeps the pitch.
        face_along(direction_of(heading_of(body.velocity)) + unit_z * candidate.forward().z, candidate, rules);
    }
}

void stay_put(const Stage& stage, Body& body, const Position& candidate, NoMoveReason reason) {
    take_rotation(stage, body, candidate.frame.rotation());
    body.cached_velocity = zero_vector;
    stage.report(body.id(), MoveNotMade{reason});
}

bool goes_unswept(const Body& body, const Rules& rules) {
    if (!rules.remote_no_sweep || !body.remote || !body.is_standing()) {
        return false;
    }
    const RemoteGroup group = body.weenie.has(WeenieFlag::Player) ? RemoteGroup::Players : RemoteGroup::Creatures;
    return rules.remote_no_sweep_group == RemoteGroup::All || rules.remote_no_sweep_group == group;
}

void move_unswept(const Stage& stage, Body& body, const Position& candidate, float quantum) {
    body.cached_velocity = body.position.get_offset(candidate) / quantum;
    // Inside a dungeon's wall no cell holds it, so it keeps the one that it had.
    write_position(stage, body, locate(stage.view(), candidate).value_or(candidate));
    stage.report(body.id(), RemoteChanged{RemoteChange::MovedUnswept, body.position});
}

void sweep_to(const Stage& stage, Body& body, const Position& candidate, float quantum) {
    const SweepResult& result =
        stage.sweep(body.id(), Purpose::Move, transition_request(body, candidate, stage.rules()));
    if (result.velocity_killed) {
        if (!nearly_equal(body.velocity, zero_vector)) {
            change_velocity(stage, body, VelocityCause::Killed, zero_vector);
        }
        set_active(body, stage.now);
    }
    if (!result.ok || (!result.in_cell && stage.rules().lost_body_stays)) {
        stay_put(stage, body, candidate, NoMoveReason::SweepFailed);
        return;
    }
    body.cached_velocity = body.position.get_offset(result.position) / quantum;
    commit(stage, body, result);
}

void skip_update(const Stage& stage, Body& body, const UpdateSkipped& why) {
    body.cached_velocity = zero_vector;
    stage.report(body.id(), why);
}

/// The quanta of one update. A remainder too short to run is carried over to the next.
void run_quanta(const Stage& stage, Body& body, double elapsed) {
    // Clocks are sums of doubles, so a frame of exactly 0.2 s may come out a hair longer.
    constexpr double slack = 1e-9;
    const bool is_long = elapsed > max_quantum + slack;
    while (elapsed > max_quantum + slack) {
        update_object_internal(stage, body, static_cast<float>(max_quantum));
        elapsed -= max_quantum;
    }
    if (!is_long || elapsed > min_quantum + slack) {
        update_object_internal(stage, body, static_cast<float>(elapsed));
        elapsed = 0;
    }
    body.update_time = stage.now - elapsed;
}

} // namespace

void update_object_internal(const Stage& stage, Body& body, float quantum) {
    if (!body.in_cell || !body.has(TransientFlag::Active)) {
        skip_update(stage, body, {body.in_cell ? SkipReason::Asleep : SkipReason::NoCell});
        return;
    }
    Position candidate = update_position_internal(stage, body, quantum);
    if (!body.has_spheres) {
        sleep_if_resting(body);
        stay_put(stage, body, candidate, NoMoveReason::NoSpheres);
    } else if (nearly_equal(candidate.frame.origin, body.position.frame.origin)) {
        stay_put(stage, body, candidate, NoMoveReason::NotMoved);
    } else if (goes_unswept(body, stage.rules())) {
        move_unswept(stage, body, candidate, quantum);
    } else {
        turn_along_path(body, candidate.frame, stage.rules());
        sweep_to(stage, body, candidate, quantum);
    }
    blip_if_failing(stage, body);
    unstick_if_due(stage, body);
}

void update_object(const Stage& stage, Body& body, const Position* player) {
    if (!body.in_cell || body.has(PhysicsFlag::Frozen)) {
        body.transient.clear(TransientFlag::Active);
        skip_update(stage, body, {body.in_cell ? SkipReason::Frozen : SkipReason::NoCell});
        return;
    }
    if (player) {
        body.player_distance = distance(*player, body.position);
        if (body.player_distance > activity_radius) {
            body.transient.clear(TransientFlag::Active);
            skip_update(stage, body, {SkipReason::OutOfRange, body.player_distance, activity_radius});
            return;
        }
        set_active(body, stage.now);
    }

    const double elapsed = stage.now - body.update_time;
    if (elapsed > epsilon && elapsed <= huge_quantum) {
        run_quanta(stage, body, elapsed);
        return;
    }
    body.update_time = stage.now;
    if (elapsed > huge_quantum) {
        skip_update(stage, body,
                    {SkipReason::TimeDropped, static_cast<float>(elapsed), static_cast<float>(huge_quantum)});
    } else {
        // No time has passed for it, as for a resting body that the player's nearness has just woken.
        stay_put(stage, body, body.position, NoMoveReason::NotMoved);
    }
}

} // namespace sweepscope

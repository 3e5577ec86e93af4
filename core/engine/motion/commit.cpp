#include "core/engine/motion/commit.h"

#include "core/engine/motion/collision_response.h"
#include "core/engine/motion/root_motion.h"

namespace sweepscope {
namespace {

bool shadow_follows(const Stage& stage, const Body& body) {
    return stage.objects.find(body.id()) && !displaced_shadow(body, stage.rules());
}

/// A body that has swept is registered where its sweep spheres are, whatever shapes it has as an obstacle.
void register_swept(const Stage& stage, const Body& body, std::span<const CellId> cells) {
    if (!shadow_follows(stage, body)) {
        return;
    }
    stage.objects.set_position(body.id(), body.position);
    if (body.mover.state.has_any({PhysicsFlag::HasPhysicsBSP, PhysicsFlag::ParticleEmitter}) ||
        stage.rules().grid_radius_registration) {
        stage.objects.calc_cross_cells(stage.view(), body.id());
    } else if (!cells.empty()) {
        stage.objects.set_cells(body.id(), cells, stage.rules());
    }
}

void leave_ground(const Stage& stage, Body& body, Locomotion& locomotion) {
    Vec3 local = get_state_velocity(locomotion, stage.rules());
    local.z = get_jump_v_z(locomotion, stage.rules());
    if (!nearly_equal(local, zero_vector)) {
        const Vec3 before = body.velocity;
        set_velocity(body, body.position.frame.localtoglobalvec(local), stage.now);
        stage.report(body.id(), VelocityChanged{VelocityCause::LeftGround, before, body.velocity});
    }
    locomotion.jump_extent = 0;
    locomotion.standing_long_jump = false;
}

} // namespace

void commit(const Stage& stage, Body& body, const SweepResult& result) {
    if (!result.in_cell) {
        lose(stage, body, result.position);
        return;
    }
    const Position from = body.position;
    const TransientState before = body.transient;
    const CollisionInfo& collisions = result.collisions;

    body.position = result.position;
    body.in_cell = true;
    body.contact = collisions.contact_plane.value;
    body.transient.set(TransientFlag::Contact, collisions.contact_plane.valid);
    calc_acceleration(body, stage.rules());
    body.transient.set(TransientFlag::WaterContact, body.contact.water);
    set_on_walkable(stage, body,
                    collisions.contact_plane.valid && body.contact.plane.normal.z >= stage.rules().floor_z());
    body.sliding_normal = collisions.sliding_normal.value;
    body.transient.set(TransientFlag::Sliding, collisions.sliding_normal.valid);

    handle_all_collisions(stage, body, collisions, before.has(TransientFlag::OnWalkable));
    register_swept(stage, body, result.cells);
    stage.report(body.id(), MoveCommitted{from, body.position, before, body.transient, body.contact,
                                          collisions.frames_stationary_fall});
}

void lose(const Stage& stage, Body& body, const Position& at) {
    body.position = at;
    body.in_cell = false;
    body.transient.clear(TransientFlag::Active);
    if (shadow_follows(stage, body)) {
        stage.objects.set_position(body.id(), at);
        stage.objects.set_cells(body.id(), {}, stage.rules());
    }
    stage.report(body.id(), BodyLost{at});
}

void write_position(const Stage& stage, Body& body, const Position& position) {
    body.position = position;
    body.in_cell = true;
    if (shadow_follows(stage, body)) {
        stage.objects.set_position(body.id(), position);
        stage.objects.calc_cross_cells(stage.view(), body.id());
    }
}

void take_rotation(const Stage& stage, Body& body, const Quat& rotation) {
    if (rotation == body.position.frame.rotation()) {
        return;
    }
    body.position.frame = Frame(body.position.frame.origin, rotation);
    if (shadow_follows(stage, body)) {
        stage.objects.set_position(body.id(), body.position);
    }
}

void set_on_walkable(const Stage& stage, Body& body, bool on_walkable) {
    const bool changes = body.has(TransientFlag::OnWalkable) != on_walkable;
    body.transient.set(TransientFlag::OnWalkable, on_walkable);
    if (changes && body.locomotion && body.weenie.has(WeenieFlag::Creature) && body.has(PhysicsFlag::Gravity)) {
        if (!on_walkable) {
            leave_ground(stage, body, *body.locomotion);
        }
        restart_motions(stage, body);
    }
    calc_acceleration(body, stage.rules());
}

void set_state(const Stage& stage, Body& body, PhysicsState state) {
    body.mover.state = state_after_set_state(body.mover.state, state);
    if (stage.objects.find(body.id())) {
        stage.objects.set_state(body.id(), body.mover.state, stage.rules());
    }
}

void change_velocity(const Stage& stage, Body& body, VelocityCause cause, const Vec3& velocity, const Vec3& normal) {
    if (velocity != body.velocity) {
        stage.report(body.id(), VelocityChanged{cause, body.velocity, velocity, normal});
    }
    body.velocity = velocity;
}

const Position* displaced_shadow(const Body& body, const Rules& rules) {
    const std::optional<Position>& received = body.following.server_position;
    return rules.shadow_at_server_position && body.remote && received ? &*received : nullptr;
}

} // namespace sweepscope

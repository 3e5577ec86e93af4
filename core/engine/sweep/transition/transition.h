// A Transition is a sweep in progress: its state, what it is swept through, and the elementary operations on it.
// The algorithm is the free functions of the other files of this folder.
#pragma once

#include "core/engine/sweep/transition/tracer.h"

namespace sweepscope::inline SWEEP_BUILD {

/// Indices of the mover's spheres.
inline constexpr std::uint32_t foot_sphere = 0;
inline constexpr std::uint32_t head_sphere = 1;

struct Transition : SweepState, RulesInForce<is_plain_build> {
    Transition(WorldView& world_view, const SweepBudget& limits);

    WorldView& view;
    const DynamicObjects* objects = nullptr;
    CellList cell_array;
    bool do_not_load_cells = false;
    bool began_indoors = false;
    bool velocity_killed = false;
    Vec3 local_low_point = zero_vector;
    /// From the trial's origin: holds the spheres however the sweep turns them.
    Box reach;

    Tracer trace;
    BspVisit visit;
    SweepBudget budget;
    std::uint64_t work = 0;
    std::uint32_t sub_steps = 0;
    int depth = 0;
    TransitionState summary = TransitionState::OK;

    /// From zero: retail's init_object, init_sphere and init_path.
    void init(const Mover& given, const Position& begin, const Position& end, SweepObserver* observer);

    /// A test, a step that is taken, and a value, each under the name by which a what-if can change it.
    bool is(Lever test, bool retail) { return trace.overruled(test, retail); }
    bool does(Lever step) { return trace.overruled(step, true); }
    template <class Value>
    Value use(Lever lever, const Value& retail) {
        return trace.overruled(lever, retail);
    }
    int use(Lever lever, int retail) { return is_plain_build ? retail : overruled_count(lever, retail); }

    bool has(MoverFlag flag) { return is(lever_of(flag), mover.flags.has(flag)); }
    bool has_head() { return path.num_sphere > 1 && does(Lever::HasHead); }
    bool is_missile() { return is(Lever::IsMissile, mover.state.has(PhysicsFlag::Missile)); }
    float floor_z() { return use(Lever::FloorZ, rules.floor_z()); }
    float landing_z() { return use(Lever::LandingZ, z_for_landing); }
    float step_up_height() { return use(Lever::StepUpHeight, mover.step_up); }
    float step_down_height() { return use(Lever::StepDownHeight, mover.step_down); }
    /// How far up it is to a point that is `distance` further out of the ground.
    float lift_out_of(const Plane& ground, float distance) {
        return does(Lever::DividesBySlope) ? distance / ground.normal.z : distance;
    }
    Vec3 global_normal(const Frame& frame, const Vec3& local) {
        return does(Lever::TurnsNormal) ? frame.localtoglobalvec(local) : local;
    }
    CornerSupport corners() const {
        return rules.support_misses_corners ? CornerSupport::Missed : CornerSupport::Tried;
    }
    const Vec3& foot_center() const { return path.global_sphere[foot_sphere].center; }
    float foot_radius() const { return path.global_sphere[foot_sphere].radius; }

    /// How far a sphere has come in this sub-step.
    Vec3 move(std::uint32_t sphere) const {
        return block_offset(path.curr_pos.cell, path.check_pos.cell) +
               (path.global_sphere[sphere].center - path.global_curr_center[sphere]);
    }

    /// A ground finder may back a probe up by a tenth more than its depth.
    bool within_probe(float remaining) {
        return is(Lever::WithinProbe, remaining >= -0.1f && remaining < path.walk_interp);
    }

    /// The spheres move along, and are not worked out afresh.
    void add_offset_to_check_pos(const Vec3& wanted) {
        const Vec3 offset = use(Lever::Shift, wanted);
        path.check_pos.frame.origin += offset;
        path.global_sphere[foot_sphere].center += offset;
        path.global_sphere[head_sphere].center += offset;
        path.global_low_point += offset;
    }
    void set_check_pos(const Position& position, const Cell* cell);
    void reset_check_pos() { set_check_pos(path.curr_pos, path.curr_cell); }
    void save_check_pos() {
        if (does(Lever::SavesCheckPos)) {
            path.backup_check_pos = path.check_pos;
            path.backup_cell = path.check_cell;
        }
    }
    void restore_check_pos() {
        if (does(Lever::RestoresCheckPos)) {
            set_check_pos(path.backup_check_pos, path.backup_cell);
        }
    }
    void accept_check_pos();

    /// The plane and its cell stay.
    void drop_contact() {
        if (does(Lever::DropsContact)) {
            collisions.contact_plane.valid = false;
            collisions.contact_plane.value.water = false;
        }
    }
    void set_contact_plane(const Contact& contact) {
        if (!does(Lever::SetsContactPlane)) {
            return;
        }
        const Plane plane{contact.plane.normal, -use(Lever::ContactPlaneHeight, -contact.plane.d)};
        collisions.contact_plane = {{plane, contact.cell, is(Lever::ContactIsWater, contact.water)}, true};
        trace.remember(Clue::Contact);
        trace.wrote(SweepField::ContactPlane);
        if (rules.contact_overwrites_last_known) {
            set_last_known_contact_plane();
        }
    }
    void set_last_known_contact_plane() {
        if (!does(Lever::SetsLastKnownPlane)) {
            return;
        }
        collisions.last_known_contact_plane = collisions.contact_plane;
        trace.remember(Clue::LastKnown);
        trace.wrote(SweepField::LastKnownPlane);
    }
    void set_collision_normal(const Vec3& normal);
    void set_sliding_normal(const Vec3& normal);
    /// An airborne foot has touched something: the next test looks for a landing.
    void set_collide(const Vec3& normal);
    void add_object(ObjectId object, TransitionState state);
    void report_environment() {
        if (is(Lever::ReportsEnvironment, !mover.flags.has(MoverFlag::Contact))) {
            collisions.collided_with_environment = true;
        }
    }
    void kill_velocity();

    /// Rebuilds cell_array for the trial.
    void build_cell_array();
    /// The same with no pruning. False if the trial's own cell is not loaded.
    bool flood_cell_array();
    /// The sweep-prunes-cells switch.
    void prune_cell_array();

    /// Makes SweepResult::summary at least this grave.
    void summarise(TransitionState state);

    /// Each throws BudgetExceeded once its budget is spent.
    void spend(std::uint64_t units) {
        work += units;
        if (work + visit.nodes + visit.polygons > budget.work) [[unlikely]] {
            exceed(budget.work, "tests of cells, objects, BSP nodes and polygons");
        }
    }
    [[noreturn]] static void exceed(std::uint64_t limit, std::string_view what);

private:
    int overruled_count(Lever lever, int retail);
    void init_sphere();
};

} // namespace sweepscope::inline SWEEP_BUILD

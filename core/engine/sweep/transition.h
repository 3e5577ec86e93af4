// A Transition is a sweep in progress: its state, what it is swept through, and the elementary operations on it.
// The algorithm is the free functions of the other files of this folder.
#pragma once

#include "core/engine/geometry/bsp_queries.h"
#include "core/engine/sweep/sweeper.h"
#include "core/engine/sweep/tracer.h"

namespace sweepscope {

/// Indices of the mover's spheres.
inline constexpr std::uint32_t foot_sphere = 0;
inline constexpr std::uint32_t head_sphere = 1;

/// A ground finder may back a probe up by a tenth more than its depth.
inline bool within_probe(float remaining, float walk_interp) {
    return remaining >= -0.1f && remaining < walk_interp;
}

struct Transition : SweepState {
    Transition(WorldView& world_view, const SweepBudget& limits);

    WorldView& view;
    const Rules& rules;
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

    bool has(MoverFlag flag) const { return mover.flags.has(flag); }
    bool has_head() const { return path.num_sphere > 1; }
    const Vec3& foot_center() const { return path.global_sphere[foot_sphere].center; }
    float foot_radius() const { return path.global_sphere[foot_sphere].radius; }

    /// How far a sphere has come in this sub-step.
    Vec3 move(std::uint32_t sphere) const {
        return block_offset(path.curr_pos.cell, path.check_pos.cell) +
               (path.global_sphere[sphere].center - path.global_curr_center[sphere]);
    }

    /// The spheres move along, and are not worked out afresh.
    void add_offset_to_check_pos(const Vec3& offset) {
        path.check_pos.frame.origin += offset;
        path.global_sphere[foot_sphere].center += offset;
        path.global_sphere[head_sphere].center += offset;
        path.global_low_point += offset;
    }
    void set_check_pos(const Position& position, const Cell* cell);
    void reset_check_pos() { set_check_pos(path.curr_pos, path.curr_cell); }
    void save_check_pos() {
        path.backup_check_pos = path.check_pos;
        path.backup_cell = path.check_cell;
    }
    void restore_check_pos() { set_check_pos(path.backup_check_pos, path.backup_cell); }
    void accept_check_pos();

    /// The plane and its cell stay.
    void drop_contact() {
        collisions.contact_plane.valid = false;
        collisions.contact_plane.value.water = false;
    }
    void set_contact_plane(const Contact& contact) {
        collisions.contact_plane = {contact, true};
        trace.remember(Clue::Contact);
        trace.wrote(SweepField::ContactPlane);
        if (rules.contact_overwrites_last_known) {
            set_last_known_contact_plane();
        }
    }
    void set_last_known_contact_plane() {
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
        collisions.collided_with_environment = collisions.collided_with_environment || !has(MoverFlag::Contact);
    }
    void kill_velocity();

    /// Rebuilds cell_array for the trial. False if the trial's own cell is not loaded.
    bool build_cell_array();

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
};

} // namespace sweepscope

#include "core/engine/sweep/transition/cell_collisions.h"

#include "core/engine/sweep/transition/object_collisions.h"
#include "core/engine/sweep/transition/radial_query.h"
#include "core/engine/sweep/transition/terrain_responses.h"
#include "core/engine/sweep/transition/tree_responses.h"
#include "core/engine/world/land_defs.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

// What asking a cell costs against the work budget, in BSP nodes.
constexpr std::uint64_t cell_work = 8;

// Retail's handle_move_restriction: the side of the cell from which the mover came.
Vec3 barrier_normal(const Transition& t, const Cell& cell) {
    constexpr float half = land_cell_length / 2;
    const Vec3 offset = cell.position.get_offset(t.path.curr_pos);
    if (std::abs(offset.y) > half) {
        return {0, offset.y < 0 ? -1 : 1, 0};
    }
    return {offset.x < -half ? -1 : 1, 0, 0};
}

// House barriers. The test is made for every cell asked, each time, and not only on entry.
bool passes_entry_restrictions(Transition& t, const Cell& cell) {
    if (!cell.restriction || !t.mover.restricted || !t.has(MoverFlag::IsPlayer)) {
        return true;
    }
    const Obstacle* house = t.objects->find(cell.restriction);
    if (!house) {
        t.trace.note(Reason::RestrictionUnknown);
        return t.is(Lever::BarrierAdmits, false);
    }
    if (t.is(Lever::BarrierAdmits, house->object.weenie.has(WeenieFlag::AdmitsEveryone))) {
        return true;
    }
    if (cell.as_land()) {
        t.trace.note(Reason::RestrictionRefused, {barrier_normal(t, cell)});
        t.set_collision_normal(barrier_normal(t, cell));
    } else {
        t.trace.note(Reason::RestrictionRefused);
    }
    return false;
}

TransitionState find_env_collisions(Transition& t, const Cell& cell) {
    return t.trace.call(Call::FindEnvCollisions, cell.id(), [&] {
        if (!passes_entry_restrictions(t, cell)) {
            return Collided;
        }
        const EnvCell* room = cell.as_env();
        if (!room) {
            return find_terrain_collisions(t, *cell.as_land());
        }
        t.path.obstruction_ethereal = false;
        const TransitionState state = find_tree_collisions(t, room->shape->physics, room->position, 1);
        if (state != OK) {
            t.report_environment();
        }
        return state;
    });
}

TransitionState find_cell_contents(Transition& t, const Cell& cell) {
    const LandCell* land = cell.as_land();
    if (t.rules.terrain_only || (land && is_gated(t))) {
        t.trace.note(Reason::SkippedByRules);
        return OK;
    }
    const TransitionState state = land && land->building ? find_building_collisions(t, land->building->shell) : OK;
    return state == OK ? find_obj_collisions(t, cell) : state;
}

} // namespace

TransitionState find_collisions(Transition& t, const Cell& cell) {
    return t.trace.call(Call::CellFindCollisions, cell.id(), [&] {
        t.spend(cell_work);
        const TransitionState state = find_env_collisions(t, cell);
        return state == OK ? find_cell_contents(t, cell) : state;
    });
}

} // namespace sweepscope::inline SWEEP_BUILD

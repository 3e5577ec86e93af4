#include "core/engine/sweep/transition/inserting.h"

#include "core/engine/sweep/transition/cell_collisions.h"
#include "core/engine/sweep/transition/radial_query.h"
#include "core/engine/sweep/transition/sliding.h"
#include "core/engine/sweep/transition/stepping.h"
#include "core/engine/world/land_defs.h"

#include <utility>

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

const Cell* find_containing_cell(Transition& t) {
    if (!t.flood_cell_array()) {
        return nullptr;
    }
    const CellId start = t.path.check_pos.cell;
    const Cell* holder = containing_cell(t.cell_array, start, t.foot_center());
    if (t.rules.cell_list_kept && holder && holder->as_env()) {
        t.path.hits_interior_cell = true; // the flood need not have come to a room that was kept
    }
    if (t.rules.sweep_prunes_cells && !(holder && holder->as_env())) {
        t.prune_cell_array();
    } else if (t.do_not_load_cells && start.is_indoors()) {
        prune_to_stab_list(*t.view.env_cell(start), t.cell_array, t.trace.watched() ? &t.trace : nullptr);
    }
    return holder;
}

TransitionState test_other_cell(Transition& t, const Cell& cell) {
    t.trace.turn_to(Element::of(cell.id()));
    const bool tested = t.does(Lever::TestsOtherCell);
    t.trace.turn_to();
    return tested ? find_collisions(t, cell) : OK;
}

// A mover can leave the loaded world. Its remaining sub-steps are then not tested at all.
TransitionState leave_all_cells(Transition& t) {
    const CellId last = t.path.check_pos.cell;
    if (t.path.step_down) {
        t.trace.note_cell(Reason::ProbeLeftAllCells, last);
        return Collided;
    }
    const auto position = last.is_indoors() ? t.path.check_pos : adjust_to_outside(t.path.check_pos);
    if (!position) {
        t.trace.note_cell(Reason::OffTheMap, last);
        return Collided;
    }
    t.set_check_pos(*position, nullptr);
    t.trace.note_cell(Reason::LeftAllCells, last);
    return OK;
}

// Retail's adjust_check_pos. Indoors, coordinates are never rebased.
void enter_cell(Transition& t, CellId cell) {
    if (cell == t.path.check_pos.cell || !t.does(Lever::EntersCell)) {
        return;
    }
    if (!cell.is_indoors()) {
        t.add_offset_to_check_pos(block_offset(cell, t.path.check_pos.cell));
    }
    t.path.check_pos.cell = cell;
    t.trace.note_cell(Reason::EnteredCell, cell);
}

std::optional<Reason> landing_fault(Transition& t, int attempts) {
    if (!t.collisions.contact_plane.valid) {
        return Reason::LandingOnNoGround;
    }
    if (!check_walkable(t, t.landing_z())) {
        return Reason::LandingUnsupported;
    }
    return confirm_position(t, attempts) ? std::nullopt : std::optional(Reason::LandingBlocked);
}

// The shapes have had their chance to back the mover up onto a surface. Is the result a place to stand?
// An airborne foot that hits a wall ends here too, as a landing that fails.
TransitionState finish_landing(Transition& t, int attempts) {
    t.path.collide = false;
    const auto fault = landing_fault(t, attempts);
    t.path.walkable.polygon = nullptr;
    if (!fault) {
        t.summarise(Adjusted);
        t.trace.recall(Clue::Contact);
        t.trace.note(Reason::Landed, {t.collisions.contact_plane.value.plane.normal});
        return OK;
    }

    t.trace.recall(Clue::Touchdown);
    t.trace.note(*fault, {t.path.step_up_normal});
    t.restore_check_pos();
    t.drop_contact();
    if (t.is(Lever::LandsBesideGround, std::exchange(t.collisions.last_known_contact_plane.valid, false))) {
        t.kill_velocity();
    } else {
        t.set_collision_normal(t.path.step_up_normal);
    }
    return Collided;
}

// A grounded sphere overlaps a polygon while moving along it, or away from its front.
TransitionState answer_back_touch(Transition& t) {
    SpherePath& path = t.path;
    path.neg_poly_hit = false;
    t.trace.recall(Clue::BackTouch);
    t.trace.note(Reason::AnswersBackTouch,
                 {.normal = path.neg_collision_normal, .sphere = path.neg_step_up ? foot_sphere : head_sphere});
    const TransitionState state = t.is(Lever::StepsOnBackTouch, path.neg_step_up)
                                      ? step_up_or_slide(t, path.neg_collision_normal)
                                      : slide_sphere(t, foot_sphere, path.neg_collision_normal);
    t.trace.turn_to();
    return state;
}

// A mover that was standing has found nothing under it. This keeps it on stairs and slopes instead of flying off.
AttemptEnd look_for_ground(Transition& t) {
    const StepLimits limits = step_limits(t, t.step_down_height());
    t.path.walkable_allowance = limits.least_z;
    t.save_check_pos();
    const ProbePlan plan = probe_plan(t, limits.height);
    if (run_probes(t, plan, limits.least_z)) {
        t.path.walkable.polygon = nullptr;
        return {OK, true};
    }
    return edge_slide(t, plan.depth, limits.least_z);
}

AttemptEnd attempt_insert(Transition& t, int attempts) {
    SpherePath& path = t.path;
    TransitionState state = insert_into_cell(t, path.check_cell, attempts);
    if (state == OK) {
        state = check_other_cells(t);
    }
    if (state != OK) {
        path.neg_poly_hit = false;
        return {state, t.is(Lever::AttemptIsFinal, state == Collided)};
    }
    if (path.collide && t.does(Lever::LandingPending)) {
        return {finish_landing(t, attempts), true};
    }
    if (path.neg_poly_hit && !path.step_down && !path.step_up && t.does(Lever::AnswersBackTouch)) {
        return {answer_back_touch(t), false}; // Quirk: not even Collided is final.
    }
    if (t.collisions.contact_plane.valid || !t.has(MoverFlag::Contact) || path.step_down || !path.check_cell ||
        t.is_missile() || !t.does(Lever::LooksForGround)) {
        return {OK, true};
    }
    return look_for_ground(t);
}

} // namespace

TransitionState transitional_insert(Transition& t, int attempts) {
    return t.trace.call(Call::TransitionalInsert, [&] {
        if (!t.path.check_cell) {
            t.trace.note(Reason::Untested);
            return OK;
        }
        if (++t.depth > t.budget.depth) {
            Transition::exceed(t.budget.depth, "nested calls of transitional_insert");
        }
        attempts = t.use(Lever::Attempts, attempts);
        AttemptEnd end;
        for (int made = 0; made < attempts && !end.final; ++made) {
            end = attempt_insert(t, attempts);
        }
        if (!end.final && end.state != OK) {
            t.trace.note(Reason::OutOfAttempts, {.value = static_cast<float>(attempts)});
        }
        --t.depth;
        return end.state;
    });
}

TransitionState insert_into_cell(Transition& t, const Cell* cell, int attempts) {
    return t.trace.call(Call::InsertIntoCell, cell ? cell->id() : CellId{}, [&] {
        if (!cell) {
            t.trace.note(Reason::NoCell);
            return Collided;
        }
        // The cell stays the same, even if a step-up takes the trial into another.
        attempts = t.use(Lever::Attempts, attempts);
        TransitionState state = Adjusted;
        for (int made = 0; made < attempts && (state == Adjusted || state == Slid); ++made) {
            state = find_collisions(t, *cell);
            if (state == OK && has_radial_query(t)) {
                state = radial_query(t);
            }
            if (state == Slid) {
                t.drop_contact();
            }
        }
        return state;
    });
}

TransitionState check_other_cells(Transition& t) {
    return t.trace.call(Call::CheckOtherCells, [&] {
        const Cell* own = t.path.check_cell;
        const Cell* holder = find_containing_cell(t);

        // Quirk: a step-up in here rebuilds the array, and the loop goes on in the new one, with the old `holder`.
        for (std::size_t i = 0; i < t.cell_array.entries.size(); ++i) { // NOLINT(modernize-loop-convert)
            const Cell* cell = t.cell_array.entries[i].cell;
            const TransitionState state = cell && cell != own ? test_other_cell(t, *cell) : OK;
            if (state == Slid) {
                t.drop_contact();
            }
            if (state != OK) {
                return state;
            }
        }

        t.path.check_cell = holder;
        if (!holder) {
            return leave_all_cells(t);
        }
        enter_cell(t, holder->id());
        return OK;
    });
}

bool confirm_position(Transition& t, int attempts) {
    return OK == t.trace.call(Call::Confirmation, [&] {
        // Quirk: there is one slot for the earlier type, however deep confirmations nest.
        t.path.backup = std::exchange(t.path.insert_type, InsertType::Placement);
        const TransitionState state = transitional_insert(t, attempts);
        t.path.insert_type = t.path.backup;
        return state;
    });
}

} // namespace sweepscope::inline SWEEP_BUILD

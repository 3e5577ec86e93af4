// What retail's callers do round a transition: set it up from a request, and read its result.
#include "core/engine/sweep/transition/moving.h"
#include "core/engine/sweep/transition/object_collisions.h"
#include "core/engine/sweep/transition/placing.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

void init_collisions(Transition& t, const SweepRequest& request) {
    CollisionInfo& info = t.collisions;
    if (request.contact && t.does(Lever::StartsWithContact)) {
        t.set_contact_plane(*request.contact);
        t.set_last_known_contact_plane();
    } else if (const auto& last = request.last_contact; last && t.does(Lever::StartsWithLastKnown)) {
        // Quirk: its cell id goes to the contact plane instead.
        info.last_known_contact_plane = {{last->plane, {}, last->water}, true};
        (t.rules.last_contact_cell_stored ? info.last_known_contact_plane : info.contact_plane).value.cell = last->cell;
        t.trace.wrote(SweepField::LastKnownPlane);
    }
    if (request.sliding && t.does(Lever::StartsWithSliding)) {
        info.sliding_normal = {normalize_check_small(*request.sliding).value_or(zero_vector), true};
        t.trace.wrote(SweepField::SlidingNormal);
    }
    info.frames_stationary_fall = t.rules.no_stationary_fall ? 0 : request.stationary_fall;
}

void read_result(const Transition& t, bool ok, SweepResult& result) {
    if (!is_finite(t.path.curr_pos.frame.origin) || !is_finite(t.collisions.collision_normal.value) ||
        !std::isfinite(t.collisions.contact_plane.value.plane.d)) {
        fail("the sweep has no defined answer: its position stopped being finite in cell {}", t.path.curr_pos.cell);
    }
    result.ok = ok;
    result.position = t.path.curr_pos;
    result.in_cell = t.path.curr_cell != nullptr;
    result.collisions = t.collisions;
    result.flags = t.mover.flags;
    result.cells.clear();
    for (const auto& [id, cell] : t.cell_array.entries) {
        if (cell) {
            result.cells.push_back(id);
        }
    }
    result.velocity_killed = t.velocity_killed;
    result.summary = ok ? t.summary : TransitionState::Collided;
    result.sub_steps = t.sub_steps;
    result.polygon_tests = t.visit.polygons;
}

class EntryPoints final : public TransitionRunner {
public:
    EntryPoints(WorldView& view, const SweepBudget& budget) : transition_(view, budget) {}

    void sweep(const SweepRequest& request, const DynamicObjects& objects, SweepObserver* observer,
               SweepResult& result) override {
        Transition& t = transition_;
        t.init(request.mover, request.from, request.to, observer);
        t.objects = &objects;
        t.began_indoors = request.from.cell.is_indoors();
        init_collisions(t, request);
        read_result(t, find_transitional_position(t, request.to), result);
    }

    void place(const PlacementRequest& request, const DynamicObjects& objects, SweepObserver* observer,
               SweepResult& result) override {
        Transition& t = transition_;
        t.init(request.mover, request.at, request.at, observer);
        t.objects = &objects;
        t.path.placement_allows_sliding = request.slide;
        t.do_not_load_cells = request.do_not_load_cells;
        read_result(t, find_placement_position(t), result);
    }

    bool check_collisions(const Mover& mover, const Position& at, const Obstacle& obstacle,
                          SweepObserver* observer) override {
        Transition& t = transition_;
        t.init(mover, at, at, observer);
        t.path.insert_type = InsertType::Placement;
        return t.trace.call(Call::CheckCollisions,
                            [&] { return find_obj_collisions(t, obstacle) != TransitionState::OK; });
    }

private:
    Transition transition_;
};

} // namespace
} // namespace sweepscope::inline SWEEP_BUILD

template <>
std::unique_ptr<sweepscope::TransitionRunner>
sweepscope::make_transition_runner<sweepscope::SweepBuild::SWEEP_BUILD>(WorldView& view, const SweepBudget& budget) {
    return std::make_unique<EntryPoints>(view, budget);
}

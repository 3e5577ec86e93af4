#include "core/engine/sweep/sweeper.h"

#include "core/engine/sweep/moving.h"
#include "core/engine/sweep/object_collisions.h"
#include "core/engine/sweep/placing.h"

namespace sweepscope {
namespace {

// In metres. Far beyond any creature, and small enough that squares stay finite.
constexpr float largest_mover = 10'000;

// Nearer to the ground than this, a mover that is put down counts as standing.
constexpr float standing_drop = 0.05f;

void require_sound(const Mover& mover) {
    if (mover.sphere_count < 1 || mover.sphere_count > mover.spheres.size()) {
        fail("a mover has one or two spheres, not {}", mover.sphere_count);
    }
    for (const Sphere& sphere : mover.used_spheres()) {
        const float radius = sphere.radius * mover.scale;
        const bool sound = radius > 0 && radius < largest_mover && mover.scale > 0 &&
                           length_squared(sphere.center * mover.scale) < largest_mover * largest_mover;
        if (!sound) {
            fail("the mover's sphere of radius {} at ({}), at scale {}, must be larger than 0 and within {} m",
                 sphere.radius, format_vector(sphere.center), mover.scale, largest_mover);
        }
    }
    if (!std::isfinite(mover.step_up) || !std::isfinite(mover.step_down)) {
        fail("the mover's step heights are not finite");
    }
}

void require_sound(const Position& position) {
    if (!is_finite(position.frame.origin) || !position.frame.is_valid()) {
        fail("the position {} is not finite, or its rotation is not of unit length", to_string(position));
    }
}

void init_collisions(Transition& t, const SweepRequest& request) {
    CollisionInfo& info = t.collisions;
    if (request.contact) {
        t.set_contact_plane(*request.contact);
        t.set_last_known_contact_plane();
    } else if (const auto& last = request.last_contact) {
        // Quirk: its cell id goes to the contact plane instead.
        info.last_known_contact_plane = {{last->plane, {}, last->water}, true};
        info.contact_plane.value.cell = last->cell;
        t.trace.wrote(SweepField::LastKnownPlane);
    }
    if (request.sliding) {
        info.sliding_normal = {normalize_check_small(*request.sliding).value_or(zero_vector), true};
        t.trace.wrote(SweepField::SlidingNormal);
    }
    info.frames_stationary_fall = t.rules.no_stationary_fall ? 0 : request.stationary_fall;
}

} // namespace

Sweeper::Sweeper(WorldView& view, const SweepBudget& budget) : transition_(std::make_unique<Transition>(view, budget)) {
    result_.cells.reserve(transition_->cell_array.entries.capacity());
    result_.collisions.collide_objects.reserve(transition_->collisions.collide_objects.capacity());
}

Sweeper::~Sweeper() = default;

WorldView& Sweeper::view() const {
    return transition_->view;
}

const SweepResult& Sweeper::sweep(const SweepRequest& request, const DynamicObjects& objects, SweepObserver* observer) {
    require_sound(request.mover);
    require_sound(request.from);
    require_sound(request.to);
    Transition& t = *transition_;
    t.init(request.mover, request.from, request.to, observer);
    t.objects = &objects;
    t.began_indoors = request.from.cell.is_indoors();
    init_collisions(t, request);
    return finish(find_transitional_position(t, request.to));
}

const SweepResult& Sweeper::place(const PlacementRequest& request, const DynamicObjects& objects,
                                  SweepObserver* observer) {
    require_sound(request.mover);
    require_sound(request.at);
    Transition& t = *transition_;
    t.init(request.mover, request.at, request.at, observer);
    t.objects = &objects;
    t.path.placement_allows_sliding = request.slide;
    t.do_not_load_cells = request.do_not_load_cells;
    return finish(find_placement_position(t));
}

const SweepResult& Sweeper::run(const Request& request, const DynamicObjects& objects, SweepObserver* observer) {
    const auto* move = std::get_if<SweepRequest>(&request);
    return move ? sweep(*move, objects, observer) : place(std::get<PlacementRequest>(request), objects, observer);
}

bool Sweeper::check_collisions(const Mover& mover, const Position& at, const Obstacle& obstacle,
                               SweepObserver* observer) {
    require_sound(mover);
    require_sound(at);
    Transition& t = *transition_;
    t.init(mover, at, at, observer);
    t.path.insert_type = InsertType::Placement;
    t.trace.enter(Call::CheckCollisions);
    return t.trace.leave(find_obj_collisions(t, obstacle) != TransitionState::OK);
}

const SweepResult& Sweeper::finish(bool ok) {
    const Transition& t = *transition_;
    if (!is_finite(t.path.curr_pos.frame.origin) || !is_finite(t.collisions.collision_normal.value) ||
        !std::isfinite(t.collisions.contact_plane.value.plane.d)) {
        fail("the sweep has no defined answer: its position stopped being finite in cell {}", t.path.curr_pos.cell);
    }
    result_.ok = ok;
    result_.position = t.path.curr_pos;
    result_.in_cell = t.path.curr_cell != nullptr;
    result_.collisions = t.collisions;
    result_.flags = t.mover.flags;
    result_.cells.clear();
    for (const auto& [id, cell] : t.cell_array.entries) {
        if (cell) {
            result_.cells.push_back(id);
        }
    }
    result_.velocity_killed = t.velocity_killed;
    result_.summary = ok ? t.summary : TransitionState::Collided;
    result_.sub_steps = t.sub_steps;
    result_.polygon_tests = t.visit.polygons;
    return result_;
}

SweepRequest standing_request(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover, const Position& from,
                              const Position& to) {
    SweepRequest request{mover, from, to};
    request.mover.flags.clear(MoverFlag::Contact);
    request.mover.flags.clear(MoverFlag::OnWalkable);
    if (mover.flags.has_any({MoverFlag::IsViewer, MoverFlag::PathClipped})) {
        return request;
    }
    SweepRequest drop = request;
    drop.to = from;
    drop.to.frame.origin.z -= standing_drop;
    const SweepResult& landed = sweeper.sweep(drop, objects);
    request.mover.flags = landed.flags;
    request.contact = landed.collisions.contact_plane.get();
    return request;
}

} // namespace sweepscope

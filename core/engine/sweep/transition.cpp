#include "core/engine/sweep/transition.h"

#include <algorithm>

namespace sweepscope {
namespace {

// More than any sound level needs, so that a sweep does not allocate.
constexpr std::size_t reserved_cells = 64;
constexpr std::size_t reserved_objects = 64;

bool is_upright(const Position& position) {
    return position.frame.rotation().x == 0 && position.frame.rotation().y == 0;
}

Box reach_of(const SpherePath& path, bool upright) {
    // A round obstacle gives the head the foot's radius.
    const float radius = std::max(path.local_sphere[foot_sphere].radius, path.local_sphere[head_sphere].radius);
    Box reach;
    for (std::uint32_t i = 0; i < path.num_sphere; ++i) {
        const Vec3& center = path.local_sphere[i].center;
        const Vec3 fixed(0, 0, upright ? center.z : 0);
        reach.add(Box::around(fixed, (length(center - fixed) + radius) * 1.01f));
    }
    return reach;
}

} // namespace

Transition::Transition(WorldView& world_view, const SweepBudget& limits)
    : view(world_view), rules(world_view.rules()), budget(limits) {
    cell_array.entries.reserve(reserved_cells);
    collisions.collide_objects.reserve(reserved_objects);
}

void Transition::init(const Mover& given, const Position& begin, const Position& end, SweepObserver* observer) {
    mover = apply_mover_rules(given, rules);
    path = {};
    collisions.collide_objects.clear();
    collisions = {.collide_objects = std::move(collisions.collide_objects)};
    cell_array.clear();
    do_not_load_cells = began_indoors = velocity_killed = false;
    work = sub_steps = depth = 0;
    summary = TransitionState::OK;
    trace.begin(observer, *this, budget.events);
    visit = {observer ? &trace : nullptr};

    path.num_sphere = mover.sphere_count;
    for (std::uint32_t i = 0; i < path.num_sphere; ++i) {
        path.local_sphere[i] = {mover.spheres[i].center * mover.scale, mover.spheres[i].radius * mover.scale};
        path.global_sphere[i].radius = path.local_sphere[i].radius;
    }
    local_low_point = path.local_sphere[foot_sphere].center - Vec3(0, 0, foot_radius());
    reach = reach_of(path, is_upright(begin) && is_upright(end));

    path.check_cell = &view.require_cell(begin.cell);
    path.check_pos = begin;
    accept_check_pos();
}

void Transition::set_check_pos(const Position& position, const Cell* cell) {
    path.check_pos = position;
    path.check_cell = cell;
    path.global_sphere[foot_sphere].center = position.frame.localtoglobal(path.local_sphere[foot_sphere].center);
    if (has_head()) {
        path.global_sphere[head_sphere].center = position.frame.localtoglobal(path.local_sphere[head_sphere].center);
    }
    path.global_low_point = position.frame.localtoglobal(local_low_point);
}

void Transition::accept_check_pos() {
    path.curr_pos = path.check_pos;
    path.curr_cell = path.check_cell;
    reset_check_pos();
    path.global_curr_center = {path.global_sphere[foot_sphere].center, path.global_sphere[head_sphere].center};
}

void Transition::set_collision_normal(const Vec3& normal) {
    collisions.collision_normal = {normalize_check_small(normal).value_or(zero_vector), true};
    trace.remember(Clue::Normal);
    trace.wrote(SweepField::CollisionNormal);
}

void Transition::set_sliding_normal(const Vec3& normal) {
    collisions.sliding_normal = {normalize_check_small(horizontal(normal)).value_or(zero_vector), true};
    trace.wrote(SweepField::SlidingNormal);
}

void Transition::set_collide(const Vec3& normal) {
    trace.note(Reason::Touchdown, {normal});
    trace.remember(Clue::Touchdown);
    path.collide = true;
    save_check_pos();
    path.step_up_normal = normal;
    path.walk_interp = 1;
    path.walkable_allowance = z_for_landing;
}

void Transition::add_object(ObjectId object, TransitionState state) {
    if (std::ranges::find(collisions.collide_objects, object) != collisions.collide_objects.end()) {
        return;
    }
    collisions.collide_objects.push_back(object);
    if (state != TransitionState::OK) {
        collisions.last_collided_object = object;
    }
}

void Transition::kill_velocity() {
    velocity_killed = true;
    trace.note(Reason::VelocityKilled);
}

bool Transition::build_cell_array() {
    trace.enter(Call::BuildCellArray);
    const bool flooded = find_cell_list(view, path.check_pos, {path.global_sphere.data(), path.num_sphere}, cell_array,
                                        trace.watched() ? &trace : nullptr);
    path.hits_interior_cell = cell_array.hits_interior_cell;
    work += cell_array.entries.size() * cell_array.entries.size();
    trace.leave();
    return flooded;
}

void Transition::summarise(TransitionState state) {
    summary = severity(state) > severity(summary) ? state : summary;
}

void Transition::exceed(std::uint64_t limit, std::string_view what) {
    throw BudgetExceeded(fmt::format("the sweep needs more than the limit of {} {}", limit, what));
}

} // namespace sweepscope

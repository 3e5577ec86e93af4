#include "core/engine/sweep/transition/transition.h"

#include <algorithm>

namespace sweepscope::inline SWEEP_BUILD {
namespace {

bool is_upright(const Position& position) {
    return position.frame.rotation().x == 0 && position.frame.rotation().y == 0;
}

Vec3 zero_if_small(const Vec3& v) {
    return length(v) < epsilon ? zero_vector : v;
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
    : RulesInForce(world_view.rules()), view(world_view), budget(limits) {
    cell_array.entries.reserve(reserved_entries);
    collisions.collide_objects.reserve(reserved_entries);
}

void Transition::init(const Mover& given, const Position& begin, const Position& end, SweepObserver* observer) {
    mover = is_plain_build ? given : apply_mover_rules(given, rules);
    path = {};
    collisions.collide_objects.clear();
    collisions = {.collide_objects = std::move(collisions.collide_objects)};
    cell_array.clear();
    do_not_load_cells = began_indoors = velocity_killed = false;
    work = sub_steps = depth = 0;
    summary = TransitionState::OK;
    trace.begin(observer, *this, budget.events);
    visit = {trace.tree_observer()};

    init_sphere();
    reach = reach_of(path, is_upright(begin) && is_upright(end));

    path.check_cell = &view.require_cell(begin.cell);
    path.check_pos = begin;
    accept_check_pos();
}

void Transition::init_sphere() {
    const float scale = use(Lever::MoverScale, mover.scale);
    path.num_sphere = mover.sphere_count;
    for (std::uint32_t i = 0; i < path.num_sphere; ++i) {
        Sphere& sphere = path.local_sphere[i];
        sphere.center = mover.spheres[i].center * scale;
        sphere.center.z = use(i == foot_sphere ? Lever::FootHeight : Lever::HeadHeight, sphere.center.z);
        sphere.radius = use(i == foot_sphere ? Lever::FootRadius : Lever::HeadRadius, mover.spheres[i].radius * scale);
        path.global_sphere[i].radius = sphere.radius;
    }
    local_low_point = path.local_sphere[foot_sphere].center - Vec3(0, 0, foot_radius());
}

int Transition::overruled_count(Lever lever, int retail) {
    const float count = std::clamp(use(lever, static_cast<float>(retail)), 0.0f, static_cast<float>(budget.sub_steps));
    return count == static_cast<float>(retail) ? retail : static_cast<int>(std::lround(count));
}

void Transition::set_check_pos(const Position& position, const Cell* cell) {
    path.check_pos = position;
    path.check_cell = cell;
    path.global_sphere[foot_sphere].center = position.frame.localtoglobal(path.local_sphere[foot_sphere].center);
    if (path.num_sphere > 1) {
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
    if (!does(Lever::SetsCollisionNormal)) {
        return;
    }
    Vec3 unit = does(Lever::NormalisesCollisionNormal) ? normalize_check_small(normal).value_or(zero_vector) : normal;
    if (rules.collision_normal_raw) {
        unit = zero_if_small(normal);
    }
    collisions.collision_normal = {use(Lever::CollisionNormal, unit), true};
    trace.remember(Clue::Normal);
    trace.wrote(SweepField::CollisionNormal);
}

void Transition::set_sliding_normal(const Vec3& normal) {
    if (!does(Lever::SetsSlidingNormal)) {
        return;
    }
    const Vec3 level = does(Lever::LevelsSlidingNormal) ? horizontal(normal) : normal;
    const Vec3 unit = does(Lever::NormalisesSlidingNormal) ? normalize_check_small(level).value_or(zero_vector) : level;
    collisions.sliding_normal = {rules.sliding_normal_short ? horizontal(zero_if_small(normal)) : unit, true};
    trace.wrote(SweepField::SlidingNormal);
}

void Transition::set_collide(const Vec3& normal) {
    trace.note(Reason::Touchdown, {normal});
    trace.remember(Clue::Touchdown);
    path.collide = true;
    save_check_pos();
    path.step_up_normal = normal;
    path.walk_interp = 1;
    path.walkable_allowance = landing_z();
}

void Transition::add_object(ObjectId object, TransitionState state) {
    if (std::ranges::count(collisions.collide_objects, object) > 0 || !does(Lever::ReportsObject)) {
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

void Transition::build_cell_array() {
    if (flood_cell_array() && rules.sweep_prunes_cells) {
        prune_cell_array();
    }
}

void Transition::prune_cell_array() {
    if (const EnvCell* start = view.env_cell(path.check_pos.cell)) {
        prune_in_order(*start, cell_array, trace.watched() ? &trace : nullptr);
    }
}

bool Transition::flood_cell_array() {
    bool flooded = false;
    trace.call(Call::BuildCellArray, [&] {
        std::array spheres = path.global_sphere;
        for (Sphere& sphere : spheres) {
            sphere.radius = use(Lever::FloodRadius, sphere.radius);
        }
        flooded = find_cell_list(view, path.check_pos, {spheres.data(), has_head() ? 2U : 1U}, cell_array,
                                 trace.watched() ? &trace : nullptr);
        path.hits_interior_cell = cell_array.hits_interior_cell;
        work += cell_array.entries.size() * cell_array.entries.size();
        return std::monostate();
    });
    return flooded;
}

void Transition::summarise(TransitionState state) {
    summary = severity(state) > severity(summary) ? state : summary;
}

void Transition::exceed(std::uint64_t limit, std::string_view what) {
    throw BudgetExceeded(fmt::format("the sweep needs more than the limit of {} {}", limit, what));
}

} // namespace sweepscope::inline SWEEP_BUILD

#include "core/engine/sweep/object_collisions.h"

#include "core/engine/sweep/cylsphere_responses.h"
#include "core/engine/sweep/sphere_responses.h"
#include "core/engine/sweep/tree_responses.h"

namespace sweepscope {
namespace {

using enum TransitionState;

// A short cut past tests that could only answer OK and change nothing. An observer is shown the tests themselves.
inline bool clearly_apart(const Transition& t, const Obstacle& obstacle) {
    const Vec3 origin = t.path.check_pos.origin_in(obstacle.object.position.cell.landblock());
    const Box& bounds = obstacle.bounds;
    const auto apart_along = [&](int axis) {
        return origin[axis] + t.reach.max[axis] < bounds.min[axis] ||
               origin[axis] + t.reach.min[axis] > bounds.max[axis];
    };
    return (apart_along(0) || apart_along(1) || apart_along(2)) && !t.trace.watched();
}

bool is_creature_like(const Object& object) {
    return object.state.has(PhysicsFlag::Missile) || object.weenie.has(WeenieFlag::Creature);
}

bool players_pass(const Transition& t, WeenieFlags weenie) {
    return weenie.has(WeenieFlag::Player) && t.has(MoverFlag::IsPlayer) && !weenie.has(WeenieFlag::Impenetrable) &&
           !t.has(MoverFlag::IsImpenetrable) && !(weenie.has(WeenieFlag::PK) && t.has(MoverFlag::IsPK)) &&
           !(weenie.has(WeenieFlag::PKLite) && t.has(MoverFlag::IsPKLite));
}

bool missile_ignore(const Mover& mover, const Object& object) {
    if (object.state.has(PhysicsFlag::Missile)) {
        return true;
    }
    return mover.state.has(PhysicsFlag::Missile) && object.has_weenie() && object.id() != mover.target &&
           (object.state.has(PhysicsFlag::Ethereal) || (mover.target && object.weenie.has(WeenieFlag::Creature)));
}

std::optional<Reason> exemption(const Transition& t, const Obstacle& obstacle, bool ethereal) {
    const Object& object = obstacle.object;
    if (object.state.has_all({PhysicsFlag::Ethereal, PhysicsFlag::IgnoreCollisions})) {
        return Reason::EtherealAndIgnored;
    }
    if (t.has(MoverFlag::IsViewer) && object.weenie.has(WeenieFlag::Creature)) {
        return Reason::ViewerPassesCreature;
    }
    if (ethereal && t.path.step_down) {
        return Reason::EtherealInProbe;
    }
    if (players_pass(t, object.weenie)) {
        return Reason::PlayersPass;
    }
    if (missile_ignore(t.mover, object)) {
        return Reason::MissileExempt;
    }
    return obstacle.shapes.empty() ? std::optional(Reason::NoShapes) : std::nullopt;
}

// The origin-reach-filter switch.
bool origin_out_of_reach(Transition& t, const SolidPart& part) {
    const Vec3 origin = part.position.origin_in(t.path.curr_pos.cell.landblock());
    const float distance = length(origin - t.path.global_curr_center[foot_sphere]);
    const float reach = t.foot_radius() + part.tree->bounds().radius * part.scale + length(t.path.global_offset) + 2;
    if (distance > reach) {
        t.trace.note(Reason::SkippedByRules, {.value = distance, .limit = reach});
    }
    return distance > reach;
}

bool reaches_root_sphere(Transition& t, const SolidPart& part) {
    const Sphere& root = part.tree->bounds();
    float gap = std::numeric_limits<float>::infinity();
    for (std::uint32_t i = 0; i < t.path.num_sphere; ++i) {
        const Sphere local = localspace_sphere(t, part.position, part.scale, i);
        if (root.intersects(local)) {
            return true;
        }
        if (t.trace.watched()) {
            gap = std::min(gap, (length(root.center - local.center) - root.radius - local.radius) * part.scale);
        }
    }
    t.trace.note(Reason::OutsideBounds, {.value = gap});
    return false;
}

TransitionState find_part_collisions(Transition& t, const SolidPart& part) {
    t.trace.enter(part);
    t.spend(1);
    if ((t.rules.origin_reach_filter && origin_out_of_reach(t, part)) || !reaches_root_sphere(t, part)) {
        return t.trace.leave(OK);
    }
    return t.trace.leave(find_tree_collisions(t, *part.tree, part.position, part.scale));
}

// A shape that is OK because the mover stepped onto it does not end the test: the rest see the new position.
TransitionState find_shape_collisions(Transition& t, const Obstacle& obstacle) {
    const Object& object = obstacle.object;
    const Shapes& shapes = obstacle.shapes;
    const auto placed = [&](const Vec3& local) {
        return t.path.check_pos.localtoglobal(object.position, local * object.scale);
    };
    t.spend(shapes.cylspheres.size() + shapes.spheres.size());
    TransitionState state = OK;
    for (std::uint32_t i = 0; state == OK && i < shapes.cylspheres.size(); ++i) {
        const CylSphere& local = shapes.cylspheres[i];
        t.trace.enter(Call::CylSphereIntersectsSphere, ElementKind::CylSphere, i);
        const CylSphere shape{placed(local.low_point), local.radius * object.scale, local.height * object.scale};
        state = t.trace.leave(intersects_cylsphere(t, shape, object.position.frame));
    }
    for (std::uint32_t i = 0; state == OK && i < shapes.spheres.size(); ++i) {
        const Sphere& local = shapes.spheres[i];
        t.trace.enter(Call::SphereIntersectsSphere, ElementKind::Sphere, i);
        state = t.trace.leave(
            intersects_sphere(t, {placed(local.center), local.radius * object.scale}, is_creature_like(object)));
    }
    for (std::size_t i = 0; state == OK && i < shapes.parts.size(); ++i) {
        state = find_part_collisions(t, shapes.parts[i]);
    }
    return state;
}

TransitionState record_hit(Transition& t, const Object& object, TransitionState state, bool ethereal) {
    if (object.state.has(PhysicsFlag::Static)) {
        t.report_environment();
        return state;
    }
    // Quirk: forgiving undoes nothing else. A slide stands, and the normal of an earlier, real hit is lost.
    if (ethereal || (is_creature_like(object) && t.has(MoverFlag::IgnoreCreatures))) {
        t.collisions.collision_normal.valid = false;
        t.trace.note(ethereal ? Reason::ForgivenEthereal : Reason::ForgivenCreature);
        state = OK;
    }
    t.add_object(object.id(), state);
    return state;
}

} // namespace

TransitionState find_obj_collisions(Transition& t, const Cell& cell) {
    if (t.path.insert_type == InsertType::InitialPlacement) {
        return OK;
    }
    const auto statics = t.view.static_shadows(cell);
    t.work += statics.size();
    for (const Obstacle* obstacle : statics) {
        if (const auto state = clearly_apart(t, *obstacle) ? OK : find_obj_collisions(t, *obstacle); state != OK) {
            return state;
        }
    }
    const auto spawns = t.objects->shadows(cell.id());
    t.work += spawns.size();
    for (const DynamicObjects::Shadow& shadow : spawns) {
        const Obstacle& obstacle = t.objects->all()[shadow.index];
        if (obstacle.object.id() == t.mover.id || clearly_apart(t, obstacle)) {
            continue;
        }
        if (const TransitionState state = find_obj_collisions(t, obstacle); state != OK) {
            return state;
        }
    }
    return OK;
}

TransitionState find_obj_collisions(Transition& t, const Obstacle& obstacle) {
    t.trace.enter(Call::FindObjCollisions, obstacle);
    const PhysicsState its_state = obstacle.object.state;
    const bool ethereal = its_state.has(PhysicsFlag::Ethereal) ||
                          (t.mover.state.has(PhysicsFlag::Ethereal) && !its_state.has(PhysicsFlag::Static));
    if (const auto reason = exemption(t, obstacle, ethereal)) {
        t.trace.note(*reason);
        return t.trace.leave(OK);
    }
    t.path.obstruction_ethereal = ethereal;
    const TransitionState state = find_shape_collisions(t, obstacle);
    t.path.obstruction_ethereal = false;
    return t.trace.leave(state == OK || t.path.step_down ? state : record_hit(t, obstacle.object, state, ethereal));
}

TransitionState find_building_collisions(Transition& t, const Obstacle& shell) {
    t.trace.enter(Call::FindBuildingCollisions, shell);
    if (shell.shapes.empty()) {
        t.trace.note(Reason::NoShapes);
    }
    t.path.bldg_check = true;
    const bool untouched = shell.shapes.empty() || clearly_apart(t, shell);
    const TransitionState state = untouched ? OK : find_part_collisions(t, shell.shapes.parts.front());
    t.path.bldg_check = false;
    if (state != OK) {
        t.report_environment();
    }
    return t.trace.leave(state);
}

} // namespace sweepscope

#include "core/engine/sweep/transition/object_collisions.h"

#include "core/engine/sweep/transition/cylsphere_responses.h"
#include "core/engine/sweep/transition/sphere_responses.h"
#include "core/engine/sweep/transition/tree_responses.h"

namespace sweepscope::inline SWEEP_BUILD {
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
    return (apart_along(0) || apart_along(1) || apart_along(2)) && !t.trace.wants_every_object() &&
           !lands_without_touching(t);
}

bool is_creature_like(const Object& object) {
    return object.state.has(PhysicsFlag::Missile) || object.weenie.has(WeenieFlag::Creature);
}

bool players_pass(Transition& t, WeenieFlags weenie) {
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

std::optional<Reason> exemption(Transition& t, const Obstacle& obstacle, bool ethereal) {
    const Object& object = obstacle.object;
    if (object.state.has(PhysicsFlag::IgnoreCollisions) &&
        t.is(Lever::IgnoresCollisions, object.state.has(PhysicsFlag::Ethereal))) {
        return Reason::EtherealAndIgnored;
    }
    if (object.weenie.has(WeenieFlag::Creature) &&
        t.is(Lever::ViewerPassesCreature, t.mover.flags.has(MoverFlag::IsViewer))) {
        return Reason::ViewerPassesCreature;
    }
    if (ethereal && t.is(Lever::EtherealInProbe, t.path.step_down)) {
        return Reason::EtherealInProbe;
    }
    if (players_pass(t, object.weenie) && t.does(Lever::PlayersPass)) {
        return Reason::PlayersPass;
    }
    if (missile_ignore(t.mover, object) && t.does(Lever::MissileExempt)) {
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
    for (std::uint32_t i = 0; i == foot_sphere || (i == head_sphere && t.has_head()); ++i) {
        const Sphere local = localspace_sphere(t, part.position, part.scale, i);
        if (t.is(Lever::ReachesBounds, root.intersects(local))) {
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
    return t.trace.call(Call::PartFindObjCollisions, part, [&] {
        t.spend(1);
        if ((t.rules.origin_reach_filter && origin_out_of_reach(t, part)) || !reaches_root_sphere(t, part)) {
            return OK;
        }
        return find_tree_collisions(t, *part.tree, part.position, part.scale);
    });
}

// A sphere's centre, or a cylsphere's low point, in the trial's landblock.
Vec3 shape_anchor(Transition& t, const Object& object, const Vec3& local, float scale) {
    const Vec3 offset = local * scale;
    return t.path.check_pos.localtoglobal(object.position, {offset.x, offset.y, t.use(Lever::ShapeBase, offset.z)});
}

TransitionState find_cylsphere_collisions(Transition& t, const Object& object, const CylSphere& local,
                                          std::uint32_t index) {
    return t.trace.call(Call::CylSphereIntersectsSphere, RoundShapeIndex{ElementKind::CylSphere, index}, [&] {
        const float scale = t.use(Lever::ShapeScale, object.scale);
        const CylSphere shape{shape_anchor(t, object, local.low_point, scale),
                              t.use(Lever::ShapeRadius, local.radius * scale),
                              t.use(Lever::ShapeHeight, local.height * scale)};
        return intersects_cylsphere(t, shape, object.position.frame);
    });
}

TransitionState find_sphere_collisions(Transition& t, const Object& object, const Sphere& local, std::uint32_t index) {
    return t.trace.call(Call::SphereIntersectsSphere, RoundShapeIndex{ElementKind::Sphere, index}, [&] {
        const float scale = t.use(Lever::ShapeScale, object.scale);
        const Sphere shape{shape_anchor(t, object, local.center, scale),
                           t.use(Lever::ShapeRadius, local.radius * scale)};
        return intersects_sphere(t, shape, is_creature_like(object));
    });
}

// A shape that is OK because the mover stepped onto it does not end the test: the rest see the new position.
TransitionState find_shape_collisions(Transition& t, const Obstacle& obstacle) {
    const Object& object = obstacle.object;
    const Shapes& shapes = obstacle.shapes;
    t.spend(shapes.cylspheres.size() + shapes.spheres.size());
    TransitionState state = OK;
    for (std::uint32_t i = 0; state == OK && i < shapes.cylspheres.size(); ++i) {
        state = find_cylsphere_collisions(t, object, shapes.cylspheres[i], i);
    }
    for (std::uint32_t i = 0; state == OK && i < shapes.spheres.size(); ++i) {
        state = find_sphere_collisions(t, object, shapes.spheres[i], i);
    }
    for (std::size_t i = 0; state == OK && i < shapes.parts.size(); ++i) {
        state = find_part_collisions(t, shapes.parts[i]);
    }
    return state;
}

TransitionState record_hit(Transition& t, const Object& object, TransitionState state, bool ethereal) {
    if (t.is(Lever::IsStatic, object.state.has(PhysicsFlag::Static))) {
        t.report_environment();
        return state;
    }
    // Quirk: forgiving undoes nothing else. A slide stands, and the normal of an earlier, real hit is lost.
    if (ethereal || (t.is(Lever::IsCreature, is_creature_like(object)) && t.has(MoverFlag::IgnoreCreatures))) {
        t.collisions.collision_normal.valid = false;
        t.trace.note(ethereal ? Reason::ForgivenEthereal : Reason::ForgivenCreature);
        state = OK;
    }
    t.add_object(object.id(), state);
    return state;
}

// The shadows-last-first switch.
TransitionState find_obj_collisions_backwards(Transition& t, const Cell& cell) {
    const auto statics = t.view.static_shadows(cell);
    const auto spawns = t.objects->shadows(cell.id());
    t.work += statics.size() + spawns.size();
    TransitionState state = OK;
    for (std::size_t i = statics.size() + spawns.size(); state == OK && i-- > 0;) {
        const bool spawned = i >= statics.size();
        const Obstacle& obstacle = spawned ? t.objects->all()[spawns[i - statics.size()].index] : *statics[i];
        if (!(spawned && obstacle.object.id() == t.mover.id) && !clearly_apart(t, obstacle)) {
            state = find_obj_collisions(t, obstacle);
        }
    }
    return state;
}

} // namespace

TransitionState find_obj_collisions(Transition& t, const Cell& cell) {
    if (t.path.insert_type == InsertType::InitialPlacement) {
        return OK;
    }
    if (t.rules.shadows_last_first) {
        return find_obj_collisions_backwards(t, cell);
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
    return t.trace.call(Call::FindObjCollisions, obstacle, [&] {
        const PhysicsState its_state = obstacle.object.state;
        const bool ethereal =
            t.is(Lever::IsEthereal, its_state.has(PhysicsFlag::Ethereal) || (t.mover.state.has(PhysicsFlag::Ethereal) &&
                                                                             !its_state.has(PhysicsFlag::Static)));
        if (const auto reason = exemption(t, obstacle, ethereal)) {
            t.trace.note(*reason);
            return OK;
        }
        t.path.obstruction_ethereal = ethereal;
        const TransitionState state = find_shape_collisions(t, *t.use(Lever::ObjectPlace, &obstacle));
        t.path.obstruction_ethereal = false;
        return state == OK || t.path.step_down ? state : record_hit(t, obstacle.object, state, ethereal);
    });
}

TransitionState find_building_collisions(Transition& t, const Obstacle& shell) {
    return t.trace.call(Call::FindBuildingCollisions, shell, [&] {
        if (shell.shapes.empty()) {
            t.trace.note(Reason::NoShapes);
        }
        t.path.bldg_check = true;
        const bool untouched = shell.shapes.empty() || clearly_apart(t, shell);
        const TransitionState state =
            untouched ? OK : find_part_collisions(t, t.use(Lever::ObjectPlace, &shell)->shapes.parts.front());
        t.path.bldg_check = false;
        if (state != OK) {
            t.report_environment();
        }
        return state;
    });
}

} // namespace sweepscope::inline SWEEP_BUILD

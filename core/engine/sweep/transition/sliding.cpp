#include "core/engine/sweep/transition/sliding.h"

#include "core/engine/sweep/transition/stepping.h"
#include "core/engine/sweep/transition/tree_responses.h"

#include <utility>

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

// Quirk: the last known plane is read even when it is not valid.
const Vec3& ground_normal(Transition& t) {
    const CollisionInfo& info = t.collisions;
    const bool on_contact = t.is(Lever::SlidesOnContact, info.contact_plane.valid);
    return (on_contact ? info.contact_plane : info.last_known_contact_plane).value.plane.normal;
}

// None if the obstacle is parallel to the ground and `facing` is opposed to it, as a ceiling is.
std::optional<TransitionState> slide(Transition& t, std::uint32_t sphere, const Vec3& normal, const Vec3& facing) {
    t.set_collision_normal(normal);
    const Vec3& ground = ground_normal(t);
    const Vec3 move = t.move(sphere);
    const Vec3 crease = cross(normal, ground);
    const float crease_squared = length_squared(crease);

    if (crease_squared >= epsilon && t.does(Lever::HasCrease)) {
        const float to_unit = t.does(Lever::NormalisesCrease) ? 1 / crease_squared : 1;
        const Vec3 kept = t.use(Lever::KeptSlide, crease * dot(crease, move) * to_unit);
        // Quirk: epsilon bounds a squared length here, so a slide of under 14 mm is refused.
        if (t.is(Lever::SlideTooShort, length_squared(kept) < t.use(Lever::LeastSlide, epsilon))) {
            t.trace.note(Reason::SlideTooShort, {normal, length(kept), std::sqrt(epsilon), sphere});
            return Collided;
        }
        t.trace.note(Reason::SlidAlongGround, {normal, length(kept), length(move), sphere});
        t.add_offset_to_check_pos(kept - move);
    } else if (t.is(Lever::FacesWithGround, dot(facing, ground) >= 0)) {
        const Vec3 back = -normal * dot(normal, move);
        t.trace.note(Reason::SlidAlongSurface, {normal, length(move + back), length(move), sphere});
        t.add_offset_to_check_pos(back);
    } else {
        t.trace.note(Reason::SlideOpposed, {.normal = normal, .sphere = sphere});
        return std::nullopt;
    }
    t.summarise(Slid);
    return Slid;
}

// The edge of the polygon being left becomes an invisible wall.
TransitionState precipice_slide(Transition& t) {
    t.trace.recall(Clue::Walkable);
    return t.trace.call(Call::PrecipiceSlide, [&] {
        Walkable& walkable = t.path.walkable;
        const auto edge = std::exchange(walkable.polygon, nullptr)->find_crossed_edge(walkable.check_pos, walkable.up);
        if (!edge) {
            t.trace.note(Reason::EdgeNotCrossed);
            return Collided;
        }
        t.path.step_up = false;
        Vec3 normal = t.global_normal(walkable.position->frame, *edge);
        if (t.is(Lever::EdgeFacesAway, dot(normal, t.move(foot_sphere)) > 0)) {
            normal = -normal;
        }
        t.trace.note(Reason::AtEdge, {normal});
        return slide_sphere(t, foot_sphere, normal);
    });
}

TransitionState cliff_slide(Transition& t, const Vec3& steep, float least_z) {
    t.trace.recall(Clue::Contact);
    return t.trace.call(Call::CliffSlide, [&] {
        const Vec3 rim = cross(steep, t.collisions.last_known_contact_plane.value.plane.normal);
        const auto across = normalize_check_small({-rim.y, rim.x, 0});
        if (!across) {
            t.trace.note(Reason::CliffNoDirection, {steep, steep.z, least_z});
            return OK;
        }
        // Quirk: motion towards `across` is cancelled, but motion away from it is doubled.
        const float advance = dot(*across, t.move(foot_sphere));
        const Vec3 normal = advance <= 0 ? *across : -*across;
        t.trace.note(Reason::TurnedByCliff, {normal, steep.z, least_z});
        t.add_offset_to_check_pos(*across * (t.is(Lever::MovesFromCliff, advance <= 0) ? advance : -advance));
        t.set_collision_normal(normal);
        t.summarise(Adjusted);
        return Adjusted;
    });
}

AttemptEnd follow_edge(Transition& t) {
    const TransitionState state = precipice_slide(t);
    return {state, state == Collided};
}

void undo_probes(Transition& t) {
    t.restore_check_pos();
    t.drop_contact();
}

TransitionState turn_from_cliff(Transition& t, const Vec3& steep, float least_z) {
    if (t.rules.cliff_slide_discarded) {
        const TransitionState state = cliff_slide(t, steep, least_z);
        undo_probes(t);
        return state;
    }
    t.restore_check_pos();
    const TransitionState state = cliff_slide(t, steep, least_z);
    t.drop_contact();
    return state;
}

AttemptEnd turn_from_precipice(Transition& t) {
    if (t.rules.precipice_slide_discarded) {
        const AttemptEnd end = follow_edge(t);
        undo_probes(t);
        return end;
    }
    undo_probes(t);
    return follow_edge(t);
}

// There is nothing under the trial, so probe again from where the mover stands to find the polygon that it is leaving.
AttemptEnd find_edge(Transition& t, float depth, float least_z) {
    t.add_offset_to_check_pos(t.path.global_curr_center[foot_sphere] - t.foot_center());
    step_down(t, depth, least_z);
    undo_probes(t);
    Walkable& walkable = t.path.walkable;
    if (!walkable.polygon) {
        t.trace.note(Reason::NoEdgeFound, {.limit = depth});
        return {Collided, true};
    }
    walkable.check_pos = localspace_sphere(t, *walkable.position, walkable.scale, foot_sphere);
    return follow_edge(t);
}

AttemptEnd choose_edge_slide(Transition& t, float depth, float least_z) {
    const Sticky<Contact> found = t.collisions.contact_plane;
    const Polygon*& walkable = t.path.walkable.polygon;
    if (t.has(MoverFlag::OnWalkable) && t.has(MoverFlag::EdgeSlide)) {
        if (found.valid && t.is(Lever::CliffAhead, found.value.plane.normal.z < least_z)) {
            walkable = nullptr;
            return {turn_from_cliff(t, found.value.plane.normal, least_z), false};
        }
        if (walkable && t.does(Lever::FollowsEdge)) {
            return turn_from_precipice(t);
        }
        if (t.is(Lever::SeeksEdge, !found.valid)) {
            return find_edge(t, depth, least_z);
        }
    }
    walkable = nullptr;
    undo_probes(t);
    t.trace.note(Reason::WalkedOff, {.limit = depth});
    return {OK, true};
}

} // namespace

TransitionState slide_round_sphere(Transition& t, const Vec3& normal, const Vec3& from_obstacle) {
    return slide(t, foot_sphere, normal, from_obstacle).value_or(Collided);
}

TransitionState slide_sphere(Transition& t, std::uint32_t sphere, Vec3& normal) {
    return t.trace.call(Call::SlideSphere, sphere, [&] {
        if (normal == zero_vector) {
            t.trace.note(Reason::SlideHalved, {.sphere = sphere});
            t.add_offset_to_check_pos((t.path.global_curr_center[sphere] - t.path.global_sphere[sphere].center) * 0.5f);
            return Adjusted;
        }
        if (const auto state = slide(t, sphere, normal, normal)) {
            return *state;
        }
        normal = -t.move(sphere);
        if (const auto backwards = normalize_check_small(normal)) {
            normal = *backwards;
            t.set_collision_normal(normal);
        }
        return t.rules.opposed_slide_accepted ? OK : Collided;
    });
}

TransitionState step_up_slide(Transition& t) {
    return t.trace.call(Call::StepUpSlide, [&] {
        t.drop_contact();
        t.path.step_up = false;
        return slide_sphere(t, foot_sphere, t.path.step_up_normal);
    });
}

AttemptEnd edge_slide(Transition& t, float depth, float least_z) {
    return t.trace.call(Call::EdgeSlide, [&] { return choose_edge_slide(t, depth, least_z); });
}

} // namespace sweepscope::inline SWEEP_BUILD

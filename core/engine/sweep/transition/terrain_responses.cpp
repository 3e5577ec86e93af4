#include "core/engine/sweep/transition/terrain_responses.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

// The camera is pulled back along its path instead of being lifted. It ignores water, and never gets a contact.
TransitionState validate_viewer(Transition& t, const Vec3& center, const Plane& plane) {
    const float clearance = t.use(Lever::Clearance, plane.distance(center) - t.foot_radius());
    const bool always_pulled = t.rules.viewer_pulled_to_terrain && !t.began_indoors;
    if (clearance > -epsilon && !always_pulled) {
        t.trace.note(Reason::AboveTerrain, {plane.normal, clearance});
        return OK;
    }
    const Vec3 move = center - t.path.global_curr_center[foot_sphere]; // Quirk: with no block offset.
    float share = clearance / dot(move, plane.normal);
    if (always_pulled && !std::isfinite(share)) {
        share = 0; // ACE's trial stops being finite. Either way, every attempt ends as this one does
    }
    if (t.is(Lever::ViewerStaysUnder, t.began_indoors && (share <= 0 || share > 1))) {
        t.trace.note(Reason::ViewerUnderTerrain, {plane.normal, clearance});
        return OK;
    }
    t.trace.note(Reason::ClippedToTouch, {plane.normal, length(move * share)});
    t.add_offset_to_check_pos(move * -share);
    t.set_collision_normal(plane.normal);
    t.collisions.collided_with_environment = true;
    t.summarise(Adjusted);
    return Adjusted;
}

void note_impact(Transition& t, const Vec3& normal) {
    if (!t.has(MoverFlag::Contact) && !t.path.step_down) {
        t.set_collision_normal(normal);
        t.report_environment();
        t.summarise(Adjusted);
    }
}

TransitionState lift_onto_terrain(Transition& t, const Contact& ground, float lift) {
    SpherePath& path = t.path;
    const Vec3& normal = ground.plane.normal;
    t.set_contact_plane(ground); // Quirk: it stays recorded even if the lift is refused.
    if (path.step_down) {
        const float remaining = (1 - 1 / (path.step_down_amt * path.walk_interp) * lift) * path.walk_interp;
        if (!t.within_probe(remaining)) {
            t.trace.note(Reason::OutOfReach, {normal, lift, path.step_down_amt * (path.walk_interp + 0.1f)});
            return Collided;
        }
        path.walk_interp = remaining;
    }
    t.trace.note(Reason::LiftedOntoTerrain, {normal, lift});
    t.add_offset_to_check_pos({0, 0, lift});
    note_impact(t, normal);
    return Adjusted;
}

// The contact is the plane as it is, not lowered by the depth of the water.
TransitionState validate_walkable(Transition& t, const Vec3& center, const Contact& ground, float water_depth) {
    const Vec3& normal = ground.plane.normal;
    const float clearance =
        t.use(Lever::Clearance, ground.plane.distance(center - Vec3(0, 0, t.foot_radius())) + water_depth);
    if (clearance > epsilon) {
        t.trace.note(Reason::AboveTerrain, {normal, clearance});
        return OK;
    }
    if (water_depth > 0) {
        t.trace.note(Reason::Wading, {normal, water_depth});
    }
    const bool sunk = clearance < -epsilon;
    if (sunk && t.path.check_walkable) {
        t.trace.note(Reason::Supports, {normal});
        return Collided;
    }

    // Ground that cannot carry the mover leaves it sunk, for step_down and cliff_slide to deal with.
    const bool can_carry = t.path.step_down || !t.has(MoverFlag::OnWalkable) || normal.z >= t.floor_z();
    if (!t.is(Lever::TerrainCarries, can_carry)) {
        t.trace.note(Reason::TerrainTooSteep, {normal, normal.z, t.floor_z()});
        if (sunk && t.rules.steep_terrain_blocks) {
            note_impact(t, normal);
            return Adjusted;
        }
    } else if (sunk) {
        return lift_onto_terrain(t, ground, -t.lift_out_of(ground.plane, clearance));
    } else {
        t.trace.note(Reason::OnTerrain, {normal, clearance});
        t.set_contact_plane(ground);
    }
    note_impact(t, normal);
    return OK;
}

} // namespace

TransitionState find_terrain_collisions(Transition& t, const LandCell& cell) {
    const Vec3 offset = block_offset(t.path.check_pos.cell, cell.id());
    const Vec3 low_point = t.path.global_low_point - offset;
    const TerrainTriangle* triangle = cell.find_terrain_poly(low_point);
    if (!triangle) {
        t.trace.note(Reason::NotOverCell);
        return OK;
    }
    t.trace.narrow(ElementKind::Triangle, triangle == cell.triangles.data() ? 0 : 1);
    if (t.has(MoverFlag::IsViewer)) {
        return validate_viewer(t, t.foot_center() - offset, triangle->plane);
    }
    if (cell.open_sea && !t.is_missile() && t.does(Lever::OpenSea)) {
        t.trace.note(Reason::OpenSea);
        return Collided;
    }
    const bool water = cell.water != WaterType::None;
    return validate_walkable(t, t.foot_center() - offset, {triangle->plane, cell.id(), water},
                             water ? t.use(Lever::WaterDepth, cell.get_water_depth(low_point)) : 0);
}

} // namespace sweepscope::inline SWEEP_BUILD

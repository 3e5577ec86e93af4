#include "core/engine/sweep/calls.h"

#include <array>

namespace sweepscope {

std::span<const Named<Call>> names_of(Call /*tag*/) {
    static constexpr auto names = std::to_array<Named<Call>>({
        {Call::FindTransitionalPosition, "find_transitional_position"},
        {Call::FindPlacementPosition, "find_placement_position"},
        {Call::CheckCollisions, "check_collisions"},
        {Call::SubStep, "sub-step"},
        {Call::ValidateTransition, "validate_transition"},
        {Call::TransitionalInsert, "transitional_insert"},
        {Call::InsertIntoCell, "insert_into_cell"},
        {Call::CheckOtherCells, "check_other_cells"},
        {Call::BuildCellArray, "build_cell_array"},
        {Call::Confirmation, "confirmation"},
        {Call::StepUp, "step_up"},
        {Call::StepDown, "step_down"},
        {Call::CheckWalkable, "check_walkable"},
        {Call::EdgeSlide, "edge_slide"},
        {Call::PrecipiceSlide, "precipice_slide"},
        {Call::CliffSlide, "cliff_slide"},
        {Call::StepUpSlide, "step_up_slide"},
        {Call::SlideSphere, "slide_sphere"},
        {Call::PlacementInsert, "placement_insert"},
        {Call::FindPlacementPos, "find_placement_pos"},
        {Call::PlacementTry, "placement_try"},
        {Call::CellFindCollisions, "find_collisions"},
        {Call::FindEnvCollisions, "find_env_collisions"},
        {Call::FindBuildingCollisions, "find_building_collisions"},
        {Call::RadialQuery, "radial_query"},
        {Call::FindObjCollisions, "FindObjCollisions"},
        {Call::PartFindObjCollisions, "find_obj_collisions"},
        {Call::SphereIntersectsSphere, "sphere_intersects_sphere"},
        {Call::CylSphereIntersectsSphere, "cylsphere_intersects_sphere"},
        {Call::BspFindCollisions, "bsp_find_collisions"},
        {Call::BspPlacementInsert, "bsp_placement_insert"},
        {Call::AdjustToPlane, "adjust_to_plane"},
        {Call::SphereIntersectsPoly, "sphere_intersects_poly"},
        {Call::HitsWalkable, "hits_walkable"},
        {Call::FindWalkable, "find_walkable"},
        {Call::SphereIntersectsSolid, "sphere_intersects_solid"},
        {Call::SphereIntersectsSolidPoly, "sphere_intersects_solid_poly"},
    });
    return names;
}

} // namespace sweepscope

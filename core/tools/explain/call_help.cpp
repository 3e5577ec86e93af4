#include "core/tools/explain/call_help.h"

#include <algorithm>
#include <array>

namespace sweepscope::explain {
namespace {

constexpr auto call_help = std::to_array<Named<Call>>({
    {Call::FindTransitionalPosition, "Carries the mover towards its target in sub-steps no longer than its radius."},
    {Call::FindPlacementPosition,
     "Finds room for a new or teleported mover: out of the walls, clear of objects, then onto the ground."},
    {Call::CheckCollisions, "Asks whether a mover, standing still, overlaps one object."},
    {Call::SubStep, "Moves the trial position one short stride, tests it, and keeps or undoes the stride."},
    {Call::ValidateTransition,
     "Accepts the trial position or undoes the sub-step, then updates contact and the sliding normal."},
    {Call::TransitionalInsert, "Tests the trial position, again after each correction, and then looks for the ground."},
    {Call::InsertIntoCell,
     "Tests the trial position against the mover's own cell until that cell accepts or refuses it."},
    {Call::CheckOtherCells,
     "Tests the other cells that the spheres reach, then moves the trial into the one that holds the foot."},
    {Call::BuildCellArray, "Lists the cells that the spheres reach, flooding through portals from the mover's own."},
    {Call::Confirmation, "Checks that a spot found by a landing or a probe overlaps nothing solid."},
    {Call::StepUp, "Tries to get over what the foot ran into by finding ground within the step-up height."},
    {Call::StepDown, "Probes downwards for ground to stand on, ignoring walls."},
    {Call::CheckWalkable, "Checks that there is ground under the middle of the foot, and not only under its rim."},
    {Call::EdgeSlide,
     "Decides what happens when there is no ground ahead: walk off, follow the edge, or turn from a cliff."},
    {Call::PrecipiceSlide, "Treats the edge of the floor being left as an invisible wall, and slides along it."},
    {Call::CliffSlide, "Turns the mover away from ground that is too steep to walk on."},
    {Call::StepUpSlide, "Slides along an obstacle after stepping onto it has failed."},
    {Call::SlideSphere, "Removes the part of the sub-step that goes into an obstacle, and keeps the rest."},
    {Call::PlacementInsert, "Pushes a newly placed mover out of walls and up out of the terrain."},
    {Call::FindPlacementPos, "Tries the spot asked for, and then rings of spots round it, until one is free."},
    {Call::PlacementTry, "Tests one candidate spot of a placement."},
    {Call::CellFindCollisions,
     "Tests one cell: its entry restriction, its walls or terrain, its building, and then its shadow list."},
    {Call::FindEnvCollisions, "Tests a room's own polygons, or a land cell's terrain."},
    {Call::FindBuildingCollisions, "Tests the outer shell of the building that this land cell owns."},
    {Call::RadialQuery,
     "Tests every shell and object in the nine land cells round the mover, which retail never does."},
    {Call::FindObjCollisions, "Tests one object of a shadow list by one kind of shape, unless its flags exempt it."},
    {Call::PartFindObjCollisions, "Tests one part of an object, if a sphere reaches the part's bounding sphere."},
    {Call::SphereIntersectsSphere, "Tests the mover against one of an object's collision spheres."},
    {Call::CylSphereIntersectsSphere, "Tests the mover against one of an object's upright cylinders."},
    {Call::BspFindCollisions,
     "Asks a physics tree the question that fits the moment (wall, ground or overlap), and responds to it."},
    {Call::BspPlacementInsert, "Pushes a placed mover off the polygons of one tree, up to twenty times."},
    {Call::AdjustToPlane, "Searches along the move for the last point at which the sphere is still clear."},
    {Call::SphereIntersectsPoly,
     "Walks the tree for the first polygon that the sphere touches while moving into its front."},
    {Call::HitsWalkable, "Walks the tree for a walkable polygon under the middle of the foot."},
    {Call::FindWalkable, "Walks the tree, lifting the foot onto each walkable polygon that it has sunk into."},
    {Call::SphereIntersectsSolid,
     "Walks the tree to see whether the sphere touches a polygon or has its centre in solid."},
    {Call::SphereIntersectsSolidPoly, "Walks the tree for the polygon that a placed sphere must be pushed off."},
});

constexpr auto state_help = std::to_array<Named<TransitionState>>({
    {TransitionState::OK, "Nothing objects to the trial position, though it may have been moved."},
    {TransitionState::Collided, "The trial position is refused."},
    {TransitionState::Adjusted, "The trial position or the state was changed, so it must be tested again."},
    {TransitionState::Slid, "The trial position was moved along an obstacle, and must be tested again."},
});

template <class Table, class Enum>
std::string_view look_up_help(const Table& table, Enum value) {
    const auto found = std::ranges::find(table, value, &Named<Enum>::value);
    return found == table.end() ? std::string_view() : found->name;
}

} // namespace

std::string_view help_for(Call call) {
    return look_up_help(call_help, call);
}

std::string_view help_for(TransitionState state) {
    return look_up_help(state_help, state);
}

} // namespace sweepscope::explain

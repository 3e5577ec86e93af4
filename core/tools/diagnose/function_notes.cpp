#include "core/tools/diagnose/function_notes.h"

#include "core/tools/explain/call_help.h"

#include <algorithm>
#include <array>

namespace sweepscope::diagnose {
namespace {

constexpr auto details = std::to_array<Named<Call>>({
    {Call::FindTransitionalPosition,
     "The move is cut into the fewest equal sub-steps that are no longer than the foot's radius; a camera takes whole "
     "radii and then the rest. A refused sub-step does not end the sweep. It ends early only when nothing is left of a "
     "stride, at a stationary fall, or at the first hit of a PathClipped mover. The spheres are the Setup's first two, "
     "times the scale."},
    {Call::FindPlacementPosition,
     "Walls and terrain push the mover out first, with objects ignored. Then a free spot is looked for, and last, "
     "unless it is a missile, the mover is set down within its step-down height."},
    {Call::SubStep, "adjust_offset first bends the stride along the sliding normal, if it presses into it, and along "
                    "the contact plane: uphill it is projected and so shortens, and downhill it keeps its level "
                    "length. A foot that has sunk into its contact plane is lifted. The sliding normal and the contact "
                    "plane are then dropped, but the collision normal is kept."},
    {Call::ValidateTransition,
     "A refused sub-step regains the last known plane if the foot is still within its radius of it, and gets the "
     "normal (0, 0, 1) if it has none. Any valid collision normal, even of an earlier sub-step, becomes the sliding "
     "normal, levelled and normalised. Three sub-steps without progress invent a floor."},
    {Call::TransitionalInsert,
     "It makes up to three attempts, and only Collided ends them at once. After an OK it finishes a pending landing, "
     "then answers a polygon that was touched in passing. If a grounded mover then has no contact plane, it probes "
     "down by the step-down height, in two halves if that is more than the foot's diameter, and calls edge_slide if it "
     "finds nothing."},
    {Call::InsertIntoCell, "Adjusted and Slid are tried again, and Slid drops the contact plane. The cell stays the "
                           "same even if a step up takes the trial into another."},
    {Call::CheckOtherCells,
     "Each cell of the list but the mover's own answers once, in the order of the list, and the first objection ends "
     "the call. The mover's new cell is the first EnvCell that holds the foot's centre, or else the last land cell "
     "that does. Outdoors the position is rebased when the landblock changes."},
    {Call::BuildCellArray, "A neighbouring room joins when either sphere reaches its volume, and the outdoors when a "
                           "sphere touches the plane of an exit. Outdoors the land cells under a square round each "
                           "sphere join, diagonal ones too, and through them the rooms of their buildings."},
    {Call::Confirmation, "A probe ignores walls and the head, so the spot is inserted once more as a placement, in "
                         "which any overlap of either sphere refuses it."},
    {Call::StepUp, "The mover is not lifted and moved forward. The trial is taken for the bottom of a probe as deep as "
                   "the step-up height, or 0.04 m off walkable ground, and is backed up onto whatever ground it "
                   "overlaps. A failure restores the position, and leaves the contact plane as the probe left it."},
    {Call::StepDown, "The trial is lowered by the probe's depth and inserted with five attempts. The ground must be no "
                     "steeper than the limit, lie under the foot's middle for a mover with EdgeSlide, and pass a "
                     "confirmation. A failed probe undoes nothing."},
    {Call::CheckWalkable,
     "It tests the polygon last settled on with half of the stored radius, and halves that again on each call. Failing "
     "that, it probes below for other ground, and puts the trial back from a copy of its own."},
    {Call::EdgeSlide, "It acts only for a mover with both OnWalkable and EdgeSlide; any other walks off. The trial is "
                      "restored first. Steep ground ahead then goes to cliff_slide, and a drop to precipice_slide, "
                      "after one more probe from the old position if no polygon is known."},
    {Call::PrecipiceSlide, "The first edge of the polygon that the foot's centre is outside gives the normal, turned "
                           "to face against the move. If the centre is outside no edge, the move is refused."},
    {Call::CliffSlide,
     "The direction is level, and square to the line where the steep plane meets the last known one. An advance along "
     "it is cancelled, an advance against it is doubled, and the result is Adjusted."},
    {Call::StepUpSlide, "It drops the contact plane, and slides the foot along the normal that provoked the step."},
    {Call::SlideSphere,
     "The move is kept only along the line where the obstacle meets the contact plane, or the last known plane even if "
     "that is stale. A slide of under 14 mm is refused. An obstacle that is parallel to the ground is slid along, "
     "unless it faces the ground as a ceiling does, which refuses the move."},
    {Call::PlacementInsert,
     "The mover's own cell answers first and then the others. If they moved it, the whole is done once more."},
    {Call::FindPlacementPos, "The rings reach 4 m, or 2 m for a very small mover, and are tried from the inside out, "
                             "clockwise from north. Nothing tests the path to a spot."},
    {Call::PlacementTry, "What a rejected spot collided with is forgotten before the next is tried."},
    {Call::CellFindCollisions, "The first answer that is not OK ends the call. A shadow list is tested from first to "
                               "last, statics before the server's objects, and only a land cell has a building."},
    {Call::FindEnvCollisions,
     "On terrain, validate_walkable tests the foot's lowest point against one triangle, sunk by the depth of any "
     "water, and lifts it straight up. Ground that is too steep does not carry a mover that is on walkable ground, and "
     "is left to the probe. Open sea is a wall, and a camera is pulled back along its path instead of being lifted."},
    {Call::FindBuildingCollisions,
     "Only the shell's first part is tested, and only from the land cell that owns it. Near the building's rooms, a "
     "centre inside the shell's solid does not count as an overlap."},
    {Call::FindObjCollisions,
     "An object collides by its physics trees if it has any, else by its cylspheres, else by its spheres, and every "
     "one of that kind is tested until one objects. Cameras pass creatures, and players pass players. An ethereal "
     "object is tested and recorded, but does not block."},
    {Call::PartFindObjCollisions,
     "The mover is carried into the part's own space, and divided by the z of the part's scale."},
    {Call::SphereIntersectsSphere,
     "The radii are summed with the foot's radius, for the head too. A grounded foot steps onto the sphere if the lift "
     "is within its step-up height, and otherwise slides round it. Nothing can stand on a creature, and a contact on a "
     "sphere is recorded as water."},
    {Call::CylSphereIntersectsSphere, "The rim is square, not rounded. A grounded foot steps onto the flat top if the "
                                      "lift is within its step-up height, and otherwise slides along the side. A "
                                      "falling foot is backed up along its path to the level of the top."},
    {Call::BspFindCollisions,
     "A grounded foot that runs into a polygon tries step_up and then slides. If the foot is clear, the head is "
     "tested, and slides. In the air the foot sets up a landing and the head is refused, and a PathClipped mover tests "
     "only its foot. A probe or a landing ignores walls and the head."},
    {Call::BspPlacementInsert,
     "A centre in open space is pushed out on its own side of the polygon, and a centre in solid is taken across it."},
    {Call::AdjustToPlane, "It goes back to the touch of each polygon in turn and then bisects, to a fiftieth of the "
                          "sub-step, in fifteen rounds at most."},
    {Call::SphereIntersectsPoly,
     "The positive side of each node comes first, and the first such polygon counts, not the nearest. A polygon that "
     "is only touched in passing is passed up too, with the answer false."},
    {Call::HitsWalkable, "The foot must touch the polygon, and its centre must be over it to within half its radius."},
    {Call::FindWalkable, "Each polygon moves the foot before the next is tested, and the last one counts. A probe may "
                         "be backed up by half as much again as its depth."},
    {Call::SphereIntersectsSolid, "A solid leaf with no polygons counts as empty."},
    {Call::SphereIntersectsSolidPoly,
     "The side of each node that holds the centre comes first, the positive side in a tie."},
});

} // namespace

std::string notes_on(Call function) {
    const auto* found = std::ranges::find(details, function, &Named<Call>::value);
    const std::string_view purpose = explain::help_for(function);
    return found == details.end() ? std::string(purpose) : fmt::format("{} {}", purpose, found->name);
}

} // namespace sweepscope::diagnose

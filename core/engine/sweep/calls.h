// The functions of a sweep that an observer sees entered and left. Their names are retail's.
#pragma once

#include "core/base/names.h"

#include <cstdint>

namespace sweepscope {

enum class Call : std::uint8_t {
    // Outermost.
    FindTransitionalPosition,
    FindPlacementPosition,
    CheckCollisions,

    // Moving. A SubStep is one turn of retail's loop; it gives the state of its transitional_insert.
    SubStep,
    ValidateTransition,

    // Inserting. A Confirmation is the transitional_insert that checks a landing or a probe for solids.
    TransitionalInsert,
    InsertIntoCell,
    CheckOtherCells,
    BuildCellArray,
    Confirmation,

    // Stepping and sliding.
    StepUp,
    StepDown,
    CheckWalkable,
    EdgeSlide,
    PrecipiceSlide,
    CliffSlide,
    StepUpSlide,
    SlideSphere,

    // Placing. A PlacementTry is one spot of find_placement_pos.
    PlacementInsert,
    FindPlacementPos,
    PlacementTry,

    // About a cell. RadialQuery is not retail's.
    CellFindCollisions,
    FindEnvCollisions,
    FindBuildingCollisions,
    RadialQuery,

    // About an object, one of its parts or one of its round shapes.
    FindObjCollisions,
    PartFindObjCollisions,
    SphereIntersectsSphere,
    CylSphereIntersectsSphere,

    // About the physics tree of a cell or a part.
    BspFindCollisions,
    BspPlacementInsert,
    AdjustToPlane,

    // Traversals, within which nodes and polygons are reported.
    SphereIntersectsPoly,
    HitsWalkable,
    FindWalkable,
    SphereIntersectsSolid,
    SphereIntersectsSolidPoly,
};

std::span<const Named<Call>> names_of(Call);

} // namespace sweepscope

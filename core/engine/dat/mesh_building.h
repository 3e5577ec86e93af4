// Turns geometry that was made in memory into the pieces of a GfxObj or a CellStruct.
#pragma once

#include "core/engine/dat/records_geometry.h"
#include "core/engine/geometry/physics_tree.h"

namespace sweepscope::dat {

BspTree stored_physics_tree(const PhysicsTree& tree);

/// A drawing tree of one node that lists polygons 0 to `count` - 1. It suits any renderer with a depth buffer.
BspTree flat_drawing_tree(std::size_t count, const Sphere& bounds);

/// The cell tree of the convex room in front of all these planes.
BspTree cell_tree(std::span<const Plane> planes);

} // namespace sweepscope::dat

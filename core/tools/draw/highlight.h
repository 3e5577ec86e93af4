// Draws any element of the level into an overlay, and says where it is.
#pragma once

#include "core/engine/world/dynamic_objects.h"
#include "core/tools/draw/shapes.h"

namespace sweepscope::draw {

/// A cell's volume, a polygon, a portal, a round shape, or the collision shapes of a part or an object (its box, if
/// it has none). A BSP node, a record, and whatever is not there add nothing.
void add_element(Overlay& overlay, WorldView& view, const DynamicObjects& objects, const Element& element,
                 const Paint& paint);

/// The spheres and cylspheres by which an obstacle collides.
void add_round_shapes(Overlay& overlay, const Obstacle& obstacle, const Paint& paint);

struct Whereabouts {
    CellId cell;
    /// On the floor, under or in the element.
    Vec3 floor = zero_vector;
    /// In the cell's landblock.
    Box bounds;
};

/// None for a record, and for whatever is not there. A BSP node is where its part or cell is.
std::optional<Whereabouts> whereabouts(WorldView& view, const DynamicObjects& objects, const Element& element);

} // namespace sweepscope::draw

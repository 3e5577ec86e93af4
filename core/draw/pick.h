// A Hit is a polygon that a ray meets, among those that are drawn.
#pragma once

#include "core/draw/spot.h"
#include "core/world/element.h"

namespace sweepscope::draw {

struct Hit {
    /// A drawn or physics polygon, a terrain triangle, a round shape, or the record of a marker.
    Element element;
    /// The cell that holds what was hit: the room, the land cell, or the one that an object stands in.
    CellId cell;
    Spot spot;
    Vec3 normal = unit_z;
    float distance = 0;
};

} // namespace sweepscope::draw

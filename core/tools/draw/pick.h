// A Hit is a polygon that a ray meets, among those that are drawn.
#pragma once

#include "core/engine/world/element.h"
#include "core/tools/draw/cutaway.h"

#include <span>
#include <vector>

namespace sweepscope::draw {

struct DisplayList;

struct Hit {
    /// A drawn or physics polygon, a terrain triangle, a round shape, or the record of a marker.
    Element element;
    /// The cell that holds what was hit: the room, the land cell, or the one that an object stands in.
    CellId cell;
    Spot spot;
    Vec3 normal = unit_z;
    float distance = 0;
    /// The polygon's corner that is nearest to the spot, in the same landblock.
    Vec3 nearest_corner = zero_vector;
};

/// The faces that the ray meets from the front and that the cutaway leaves, nearest first.
std::vector<Hit> pick(std::span<const DisplayList* const> lists, const Ray& ray, const Cutaway& cutaway = {});

} // namespace sweepscope::draw

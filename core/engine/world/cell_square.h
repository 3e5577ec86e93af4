// Short cuts for points that are far from the borders of a land cell, where no rounding can decide which cell they are
// in.
#pragma once

#include "core/engine/world/cell.h"
#include "core/engine/world/land_defs.h"

namespace sweepscope {

/// A thousand times the rounding of a coordinate within a landblock.
inline constexpr float border_margin = 0.02f;

/// In plan view, everything within `radius` of the point is clearly inside the cell's square.
inline bool is_well_inside(const LandCell& cell, const Vec3& point, float radius = 0) {
    const Vec3& center = cell.position.frame.origin;
    const float room = land_cell_length / 2 - border_margin - std::abs(radius);
    return std::abs(point.x - center.x) < room && std::abs(point.y - center.y) < room;
}

} // namespace sweepscope

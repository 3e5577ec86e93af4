// A Patch is a flat stretch of surface in one piece, such as the part of a wall that has no collision.
#pragma once

#include "core/engine/geometry/frame.h"
#include "core/model/surfaces/shape.h"

namespace sweepscope::audit {

struct Patch {
    /// Convex, and all in one plane.
    std::vector<Corners> pieces;
    Vec3 normal = unit_z;
    Vec3 center = zero_vector;
    float area = 0;
    /// The id of the polygon that its first piece is of.
    std::uint32_t polygon = 0;
};

/// The parts of `faces` that nothing of `covers` runs along, without any patch smaller than `least_area`.
std::vector<Patch> uncovered_patches(Shape faces, Shape covers, float least_area);

/// Infinite if there are no polygons.
float distance_to(std::span<const Corners> polygons, const Vec3& point);

/// "wall", "floor" or "ceiling".
std::string_view surface_noun(const Vec3& normal);

inline bool is_wall(const Vec3& normal) {
    return std::abs(normal.z) < 0.5f;
}

} // namespace sweepscope::audit

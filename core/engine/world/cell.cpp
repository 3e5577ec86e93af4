#include "core/engine/world/cell.h"

#include "core/engine/world/cell_square.h"

namespace sweepscope {
namespace {

// In this order of operations, since rounding decides a point on a border.
inline bool outside_edge(const Vec3& from, const Vec3& to, const Vec3& point) {
    const float f = to.y - from.y;
    const float g = from.x - to.x;
    return ((-f * from.x - g * from.y) + g * point.y) + f * point.x > 0;
}

inline bool inside_edges(const std::array<Vec3, 3>& corners, const Vec3& point) {
    return !outside_edge(corners[0], corners[1], point) && !outside_edge(corners[1], corners[2], point) &&
           !outside_edge(corners[2], corners[0], point);
}

// Positive on the side of the first triangle, which is the southern one whichever way the diagonal runs.
inline float south_of_diagonal(const LandCell& cell, const Vec3& point) {
    const Vec3 offset = point - cell.position.frame.origin;
    const bool rises_eastwards = cell.triangles[0].corners[2].x > cell.position.frame.origin.x;
    return (rises_eastwards ? offset.x : -offset.x) - offset.y;
}

std::size_t nearest_corner(float metres) {
    return std::fmod(metres, land_cell_length) >= land_cell_length / 2 ? 1 : 0;
}

} // namespace

bool Cell::point_in_cell(const Vec3& point) const {
    if (const EnvCell* room = as_env()) {
        // Quirk: a room with no portals holds nothing.
        return !room->portals.empty() && room->shape->volume.point_inside_cell_bsp(position.frame.globaltolocal(point));
    }
    return as_land()->find_terrain_poly(point) != nullptr;
}

const TerrainTriangle* LandCell::find_terrain_poly(const Vec3& point) const {
    if (const float side = south_of_diagonal(*this, point);
        std::abs(side) > border_margin && is_well_inside(*this, point)) {
        return &triangles[side > 0 ? 0 : 1];
    }
    for (const TerrainTriangle& triangle : triangles) {
        if (inside_edges(triangle.corners, point)) {
            return &triangle;
        }
    }
    return nullptr;
}

float LandCell::get_water_depth(const Vec3& point) const {
    if (water == WaterType::Partial) {
        return wet_corners[nearest_corner(point.x)][nearest_corner(point.y)] ? 0.45f : 0.1f;
    }
    return water == WaterType::Entire ? 0.9f : 0;
}

} // namespace sweepscope

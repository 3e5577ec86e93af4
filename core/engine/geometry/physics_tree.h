// A PhysicsTree is a BSP tree whose leaves list the polygons that collide. Its traversals are in bsp_queries.h.
#pragma once

#include "core/engine/geometry/polygon.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sweepscope {

/// A child that is missing acts as a leaf with no polygons.
inline constexpr std::int32_t no_node = -1;

struct PhysicsNode {
    Sphere bounds;
    Plane plane;
    std::int32_t positive = no_node;
    std::int32_t negative = no_node;
    std::uint32_t first_polygon = 0; // a leaf's range of PhysicsTree::leaf_polygons
    std::uint32_t polygon_count = 0;
    bool leaf = false;
    bool solid = false;
};

struct PhysicsTree {
    /// In the dat's pre-order, so that an index means the same in the record. The root is first; there is always one.
    std::vector<PhysicsNode> nodes;
    /// Indices into `polygons`.
    std::vector<std::uint32_t> leaf_polygons;
    /// Every physics polygon, in stored order, whether or not a leaf lists it.
    std::vector<Polygon> polygons;

    const Sphere& bounds() const { return nodes.front().bounds; }

    std::span<const std::uint32_t> polygons_of(const PhysicsNode& leaf) const {
        return {leaf_polygons.data() + leaf.first_polygon, leaf.polygon_count};
    }

    /// The polygon with this id in the dat, or null.
    const Polygon* find_polygon(std::uint32_t id) const;
};

} // namespace sweepscope

// A Box is the points between two corners, along the axes of some frame.
#pragma once

#include "core/engine/geometry/plane.h"

#include <glm/common.hpp>

#include <array>
#include <limits>

namespace sweepscope {

/// A new Box holds nothing.
struct Box {
    Vec3 min{std::numeric_limits<float>::infinity()};
    Vec3 max{-std::numeric_limits<float>::infinity()};

    static Box around(const Vec3& center, float radius) { return {center - radius, center + radius}; }

    bool empty() const { return min.x > max.x; }
    Vec3 center() const { return (min + max) * 0.5f; }
    Vec3 size() const { return max - min; }

    void add(const Vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Box& box) {
        min = glm::min(min, box.min);
        max = glm::max(max, box.max);
    }

    bool contains(const Vec3& point) const { return overlaps({point, point}); }
    bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }

    /// Corner i takes its x from `max` when i has bit 0, its y with bit 1 and its z with bit 2.
    std::array<Vec3, 8> corners() const;

    bool operator==(const Box&) const = default;
};

/// Positive or Negative when all eight corners are more than epsilon on that side.
Side intersect_box(const Plane& plane, const Box& box);

} // namespace sweepscope

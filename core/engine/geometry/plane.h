// A Plane is the points p with normal·p + d = 0. Its front is where that sum is positive.
#pragma once

#include "core/engine/geometry/vector.h"

#include <cstdint>

namespace sweepscope {

enum class Side : std::uint8_t { Positive, Negative, Crossing };

struct Plane {
    Vec3 normal = zero_vector;
    float d = 0;

    static Plane through(const Vec3& normal, const Vec3& point) { return {normal, -dot(normal, point)}; }

    float distance(const Vec3& point) const { return dot(normal, point) + d; }

    /// The z at which the plane passes over or under `point`.
    float height_at(const Vec3& point) const { return -(normal.x * point.x + normal.y * point.y + d) / normal.z; }

    bool operator==(const Plane&) const = default;
};

} // namespace sweepscope

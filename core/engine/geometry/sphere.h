// The two round collision shapes.
#pragma once

#include "core/engine/geometry/vector.h"

namespace sweepscope {

struct Sphere {
    Vec3 center = zero_vector;
    float radius = 0;

    /// Retail's test: epsilon is compared with a squared length.
    bool intersects(const Sphere& other) const {
        const float reach = radius + other.radius;
        return length_squared(center - other.center) - reach * reach < epsilon;
    }

    bool operator==(const Sphere&) const = default;
};

/// A cylinder on the centre of its base. It stays upright however its object is turned.
struct CylSphere {
    Vec3 low_point = zero_vector;
    float radius = 0;
    float height = 0;

    bool operator==(const CylSphere&) const = default;
};

} // namespace sweepscope

#include "core/engine/geometry/box.h"

#include <algorithm>

namespace sweepscope {

std::array<Vec3, 8> Box::corners() const {
    std::array<Vec3, 8> points{};
    for (unsigned i = 0; i < points.size(); ++i) {
        points[i] = {(i & 1U) != 0 ? max.x : min.x, (i & 2U) != 0 ? max.y : min.y, (i & 4U) != 0 ? max.z : min.z};
    }
    return points;
}

Side intersect_box(const Plane& plane, const Box& box) {
    const auto corners = box.corners();
    if (std::ranges::all_of(corners, [&](const Vec3& corner) { return plane.distance(corner) > epsilon; })) {
        return Side::Positive;
    }
    if (std::ranges::all_of(corners, [&](const Vec3& corner) { return plane.distance(corner) < -epsilon; })) {
        return Side::Negative;
    }
    return Side::Crossing;
}

} // namespace sweepscope

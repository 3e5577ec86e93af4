#include "core/engine/world/spot.h"

#include "core/engine/world/position.h"

#include <algorithm>

namespace sweepscope {
namespace {

int landblock_index(int from, float metres) {
    const float index = static_cast<float>(from) + std::floor(metres / landblock_length);
    return std::isfinite(index) ? static_cast<int>(std::clamp(index, 0.f, 254.f)) : from;
}

} // namespace

Vec3 Spot::in(LandblockId other) const {
    return point + block_offset(other, landblock);
}

Spot Spot::rebased() const {
    const auto under =
        LandblockId::at(landblock_index(landblock.x(), point.x), landblock_index(landblock.y(), point.y));
    return {under, in(under)};
}

std::optional<Spot> Ray::meets(LandblockId landblock, const Plane& plane) const {
    const Vec3 start = origin.in(landblock);
    const float distance = -plane.distance(start) / dot(plane.normal, direction);
    if (!std::isfinite(distance) || distance < 0) {
        return std::nullopt;
    }
    return Spot{landblock, start + direction * distance};
}

std::optional<float> Ray::enters(LandblockId landblock, const Box& box) const {
    const Vec3 start = origin.in(landblock);
    float entry = 0;
    float exit = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) {
            if (start[axis] < box.min[axis] || start[axis] > box.max[axis]) {
                return std::nullopt;
            }
            continue;
        }
        const float a = (box.min[axis] - start[axis]) / direction[axis];
        const float b = (box.max[axis] - start[axis]) / direction[axis];
        entry = std::max(entry, std::min(a, b));
        exit = std::min(exit, std::max(a, b));
    }
    return !box.empty() && entry <= exit ? std::optional(entry) : std::nullopt;
}

} // namespace sweepscope

#include "core/tools/draw/depth_order.h"

#include <algorithm>

namespace sweepscope::draw {

std::vector<MeshVertex> farthest_first(const std::vector<MeshVertex>& triangles, const Vec3& forward) {
    std::vector<std::pair<float, std::size_t>> order;
    for (std::size_t first = 0; first + 2 < triangles.size(); first += 3) {
        const Vec3 sum = triangles[first].position + triangles[first + 1].position + triangles[first + 2].position;
        // A damaged model's corners can be NaN, which cannot be sorted.
        order.emplace_back(is_finite(sum) ? -dot(sum, forward) : 0, first);
    }
    std::ranges::sort(order);
    std::vector<MeshVertex> sorted;
    sorted.reserve(triangles.size());
    for (const auto& [nearness, first] : order) {
        sorted.insert(sorted.end(), {triangles[first], triangles[first + 1], triangles[first + 2]});
    }
    return sorted;
}

} // namespace sweepscope::draw

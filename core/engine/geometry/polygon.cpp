#include "core/engine/geometry/polygon.h"

#include <algorithm>
#include <limits>

namespace sweepscope {

std::optional<Plane> make_plane(std::span<const Vec3> corners) {
    Vec3 area = zero_vector;
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        area += cross(corners[i] - corners[0], corners[i + 1] - corners[0]);
    }
    const Vec3 normal = area * (1 / length(area));
    float sum = 0;
    for (const Vec3& corner : corners) {
        sum += dot(normal, corner);
    }
    const Plane plane{normal, -(sum / static_cast<float>(corners.size()))};
    return std::isfinite(plane.d) && normal != zero_vector ? std::optional(plane) : std::nullopt;
}

Polygon::Polygon(std::uint16_t id, std::vector<Vec3> corners) : corners_(std::move(corners)), id_(id) {
    const auto plane = make_plane(corners_);
    if (!plane) {
        // Infinitely far from every point, so that each test misses it with no check of its own.
        plane_.d = std::numeric_limits<float>::infinity();
        return;
    }
    plane_ = *plane;
    edges_.reserve(corners_.size());
    Vec3 start = corners_.back();
    for (const Vec3& end : corners_) {
        const Vec3 along = end - start;
        const Vec3 inward = cross(plane_.normal, along);
        edges_.push_back({start, along, inward, length_squared(along), length_squared(inward)});
        start = end;
    }
}

// The rim test, for a point in the plane. The first edge that can decide does.
bool Polygon::within_reach(const Vec3& point, float reach_squared) const {
    bool inside = !edges_.empty();
    for (const Edge& edge : edges_) {
        const Vec3 from_start = point - edge.start;
        const float depth = dot(from_start, edge.inward);
        if (depth < 0) {
            if (edge.inward_squared * reach_squared < depth * depth) {
                return false;
            }
            const float advance = dot(from_start, edge.along);
            if (advance >= 0 && advance <= edge.along_squared) {
                return true;
            }
            inside = false;
        }
        if (length_squared(from_start) <= reach_squared) {
            return true;
        }
    }
    return inside;
}

std::optional<Vec3> Polygon::drop_onto_plane(const Vec3& point, const Vec3& up) const {
    const float tilt = dot(up, plane_.normal);
    return std::abs(tilt) < epsilon ? std::nullopt : std::optional(point - up * (plane_.distance(point) / tilt));
}

const Polygon::Edge* Polygon::first_edge_outside(const Vec3& point) const {
    const auto edge = std::ranges::find_if(edges_, [&](const Edge& e) { return dot(point - e.start, e.inward) < 0; });
    return edge == edges_.end() ? nullptr : &*edge;
}

bool Polygon::lies_under(const Vec3& point, const Vec3& up, float reach_squared, CornerSupport corners) const {
    const auto below = drop_onto_plane(point, up);
    if (!below || !within_reach(*below, reach_squared)) {
        return false;
    }
    // With corners missed, the first edge that the point lies outside decides, unless an earlier corner has.
    if (const Edge* outside = corners == CornerSupport::Missed ? first_edge_outside(*below) : nullptr) {
        const auto is_near = [&](const Edge& edge) { return length_squared(*below - edge.start) <= reach_squared; };
        const float advance = dot(*below - outside->start, outside->along);
        return std::any_of(edges_.data(), outside, is_near) || (advance >= 0 && advance <= outside->along_squared);
    }
    return true;
}

bool Polygon::check_walkable(const Sphere& sphere, const Vec3& up, CornerSupport corners) const {
    return lies_under(sphere.center, up, sphere.radius * sphere.radius, corners);
}

bool Polygon::check_small_walkable(const Sphere& sphere, const Vec3& up, CornerSupport corners) const {
    return lies_under(sphere.center, up, sphere.radius * sphere.radius * 0.25f, corners);
}

std::optional<Vec3> Polygon::find_crossed_edge(const Sphere& sphere, const Vec3& up) const {
    const auto below = drop_onto_plane(sphere.center, up);
    const Edge* edge = below ? first_edge_outside(*below) : nullptr;
    return edge ? std::optional(edge->inward * (1 / length(edge->inward))) : std::nullopt;
}

double Polygon::adjust_sphere_to_poly(const Sphere& start, const Vec3& movement) const {
    const float height = plane_.distance(start.center);
    if (std::abs(height) < start.radius) {
        return 1;
    }
    const float approach = dot(movement, plane_.normal);
    if (std::abs(approach) < epsilon) {
        return 0;
    }
    return (double{height > 0 ? start.radius : -start.radius} - height) / approach;
}

std::optional<float> Polygon::share_to_undo(const Sphere& sphere, const Vec3& movement) const {
    const float height = plane_.distance(sphere.center);
    const float approach = dot(movement, plane_.normal);
    if (approach < -epsilon) {
        return (height - sphere.radius) / approach;
    }
    if (approach > epsilon) {
        return (-sphere.radius - height) / approach;
    }
    return std::nullopt;
}

Vec3 Polygon::nearest_point(const Vec3& point) const {
    if (is_degenerate()) {
        return corners_.empty() ? zero_vector : corners_.front();
    }
    const Vec3 projected = point - plane_.normal * plane_.distance(point);
    if (!first_edge_outside(projected)) {
        return projected;
    }
    Vec3 nearest = corners_.front();
    for (const Edge& edge : edges_) {
        const float advance = edge.along_squared > 0 ? dot(point - edge.start, edge.along) / edge.along_squared : 0;
        const Vec3 on_edge = edge.start + edge.along * std::clamp(advance, 0.0f, 1.0f);
        if (length_squared(on_edge - point) < length_squared(nearest - point)) {
            nearest = on_edge;
        }
    }
    return nearest;
}

std::optional<float> Polygon::hits_ray(const Vec3& origin, const Vec3& direction) const {
    const float approach = dot(direction, plane_.normal);
    if (std::abs(approach) < epsilon) {
        return std::nullopt;
    }
    const float time = plane_.distance(origin) * (-1 / approach);
    return time >= 0 && !first_edge_outside(origin + direction * time) ? std::optional(time) : std::nullopt;
}

} // namespace sweepscope

#include "core/model/surfaces/convex.h"

#include <algorithm>
#include <numbers>

namespace sweepscope {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float least_area = 1e-5f;

/// Two unit vectors across `normal`, whose cross product is `normal`.
std::pair<Vec3, Vec3> axes_across(const Vec3& normal) {
    const Vec3 first = normalize_check_small(cross(unit_z, normal)).value_or(Vec3{1, 0, 0});
    return {first, cross(normal, first)};
}

Plane flipped(const Plane& plane) {
    return {-plane.normal, -plane.d};
}

std::vector<Corners> parts_outside(const Corners& corners, std::span<const Plane> planes) {
    std::vector<Corners> outside;
    Corners rest = corners;
    for (const Plane& plane : planes) {
        Corners inside = clip(rest, plane);
        if (area_of(inside) <= least_area) {
            return {corners};
        }
        if (Corners part = clip(rest, flipped(plane)); area_of(part) > least_area) {
            outside.push_back(std::move(part));
        }
        rest = std::move(inside);
    }
    return outside;
}

} // namespace

Corners placed(std::span<const Vec3> corners, const Frame& frame, const Vec3& scale) {
    Corners moved;
    moved.reserve(corners.size());
    for (const Vec3& corner : corners) {
        moved.push_back(frame.localtoglobal(corner * scale));
    }
    return moved;
}

Corners placed(std::span<const Vec3> corners, const Frame& frame, float scale) {
    return placed(corners, frame, Vec3(scale));
}

Corners circle_corners(const Vec3& center, const Vec3& normal, float radius, int count) {
    const auto [u, v] = axes_across(normal);
    Corners corners;
    corners.reserve(count);
    for (int i = 0; i < count; ++i) {
        const float angle = full_turn * static_cast<float>(i) / static_cast<float>(count);
        corners.push_back(center + (u * std::cos(angle) + v * std::sin(angle)) * radius);
    }
    return corners;
}

Corners square_on(const Plane& plane, const Vec3& around, float half_size) {
    const auto [u, v] = axes_across(plane.normal);
    const Vec3 center = around - plane.normal * plane.distance(around);
    return {center - (u + v) * half_size, center + (u - v) * half_size, center + (u + v) * half_size,
            center - (u - v) * half_size};
}

std::vector<Corners> sphere_faces(const Sphere& sphere, int segments) {
    const int bands = segments / 2;
    const auto ring = [&](int band) {
        const float angle = full_turn / 2 * static_cast<float>(band) / static_cast<float>(bands);
        return circle_corners(sphere.center - unit_z * (sphere.radius * std::cos(angle)), unit_z,
                              sphere.radius * std::sin(angle), segments);
    };
    std::vector<Corners> faces;
    Corners lower = ring(0);
    for (int band = 1; band <= bands; ++band) {
        Corners upper = ring(band);
        for (int i = 0; i < segments; ++i) {
            const int next = (i + 1) % segments;
            Corners& face = faces.emplace_back(Corners{lower[i]});
            if (band > 1) {
                face.push_back(lower[next]);
            }
            if (band < bands) {
                face.push_back(upper[next]);
            }
            face.push_back(upper[i]);
        }
        lower = std::move(upper);
    }
    return faces;
}

std::vector<Corners> cylinder_faces(const CylSphere& cylinder, int segments) {
    const Corners base = circle_corners(cylinder.low_point, unit_z, cylinder.radius, segments);
    const Corners top =
        circle_corners(cylinder.low_point + unit_z * cylinder.height, unit_z, cylinder.radius, segments);
    std::vector<Corners> faces{Corners(base.rbegin(), base.rend()), top};
    for (int i = 0; i < segments; ++i) {
        const int next = (i + 1) % segments;
        faces.push_back({base[i], base[next], top[next], top[i]});
    }
    return faces;
}

std::vector<Corners> box_faces(const Box& box) {
    const std::array<Vec3, 8> c = box.corners();
    return {{c[0], c[2], c[3], c[1]}, {c[4], c[5], c[7], c[6]}, {c[0], c[1], c[5], c[4]},
            {c[2], c[6], c[7], c[3]}, {c[0], c[4], c[6], c[2]}, {c[1], c[3], c[7], c[5]}};
}

std::vector<Corners> volume_faces(std::span<const Plane> planes, const Box& limit) {
    std::vector<Plane> walls(planes.begin(), planes.end());
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 along = zero_vector;
        along[axis] = 1;
        walls.push_back(Plane::through(along, limit.min));
        walls.push_back(Plane::through(-along, limit.max));
    }
    std::vector<Corners> faces;
    for (const Plane& wall : walls) {
        Corners face = square_on(flipped(wall), limit.center(), length(limit.size()));
        for (const Plane& other : walls) {
            // Of two walls that coincide, the first supplies the face.
            if (!nearly_equal(other.normal, wall.normal) || std::abs(other.d - wall.d) > epsilon) {
                face = clip(face, other);
            } else if (&other < &wall) {
                face.clear();
            }
        }
        if (area_of(face) > least_area) {
            faces.push_back(std::move(face));
        }
    }
    return faces;
}

Corners clip(std::span<const Vec3> corners, const Plane& plane) {
    Corners kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3& from = corners[i];
        const Vec3& to = corners[(i + 1) % corners.size()];
        const float from_height = plane.distance(from);
        const float to_height = plane.distance(to);
        if (from_height >= 0) {
            kept.push_back(from);
        }
        if (from_height * to_height < 0) {
            kept.push_back(from + (to - from) * (from_height / (from_height - to_height)));
        }
    }
    return kept.size() < 3 ? Corners{} : kept;
}

std::vector<Corners> subtract(const std::vector<Corners>& polygons, std::span<const Plane> planes) {
    std::vector<Corners> outside;
    for (const Corners& polygon : polygons) {
        std::ranges::move(parts_outside(polygon, planes), std::back_inserter(outside));
    }
    return outside;
}

std::uint32_t shared_edges(const Corners& part, const Corners& whole) {
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(part.size(), 32); ++i) {
        const Vec3 middle = (part[i] + part[(i + 1) % part.size()]) / 2.f;
        for (std::size_t k = 0; k < whole.size(); ++k) {
            const Vec3 along = whole[(k + 1) % whole.size()] - whole[k];
            bits |= length(cross(along, middle - whole[k])) < 0.001f * length(along) ? 1U << i : 0;
        }
    }
    return bits;
}

float area_of(std::span<const Vec3> corners) {
    Vec3 sum = zero_vector;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return length(sum) / 2;
}

Vec3 center_of(std::span<const Vec3> corners) {
    Vec3 sum = zero_vector;
    for (const Vec3& corner : corners) {
        sum += corner;
    }
    return corners.empty() ? sum : sum / static_cast<float>(corners.size());
}

Box bounds_of(std::span<const Vec3> corners) {
    Box box;
    for (const Vec3& corner : corners) {
        box.add(corner);
    }
    return box;
}

} // namespace sweepscope

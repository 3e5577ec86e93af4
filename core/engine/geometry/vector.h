// Vectors are 32-bit floats in metres: x east, y north, z up.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <optional>
#include <string>

namespace sweepscope {

using Vec3 = glm::vec3;
using glm::cross;
using glm::dot;
using glm::length;

/// Retail's F_EPSILON. Some rules compare it with lengths, and others with squared lengths.
inline constexpr float epsilon = 0.0002f;

inline constexpr Vec3 zero_vector{0, 0, 0};
inline constexpr Vec3 unit_z{0, 0, 1};

inline float length_squared(const Vec3& v) {
    return dot(v, v);
}

inline Vec3 horizontal(const Vec3& v) {
    return {v.x, v.y, 0};
}

/// The unit vector along `v`, or none if `v` is shorter than epsilon.
inline std::optional<Vec3> normalize_check_small(const Vec3& v) {
    const float size = length(v);
    return size < epsilon ? std::nullopt : std::optional(v * (1 / size));
}

/// No component differs by more than epsilon.
inline bool nearly_equal(const Vec3& a, const Vec3& b) {
    return std::abs(a.x - b.x) <= epsilon && std::abs(a.y - b.y) <= epsilon && std::abs(a.z - b.z) <= epsilon;
}

inline bool is_finite(const Vec3& v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// The compass heading of `v` in degrees: 0 is north and 90 east. 0 when it has no horizontal length to speak of.
float heading_of(const Vec3& v);

/// The level unit vector at a compass heading.
Vec3 direction_of(float heading);

/// The angle in degrees between the ground and a surface whose unit normal has this z.
float slope_degrees(float normal_z);

/// "0, -1, 0.695": for people, not for files.
std::string format_vector(const Vec3& v, int decimals = 3);

} // namespace sweepscope

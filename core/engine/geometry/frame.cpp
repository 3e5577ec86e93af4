#include "core/engine/geometry/frame.h"

#include <algorithm>

namespace sweepscope {
namespace {

float quaternion_dot(const Quat& a, const Quat& b) {
    return a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z;
}

bool is_valid_frame(const Vec3& origin, const Quat& rotation) {
    return !std::isnan(origin.x) && !std::isnan(origin.y) && !std::isnan(origin.z) &&
           std::abs(quaternion_dot(rotation, rotation) - 1) <= 5 * epsilon;
}

// Unlike heading_of, it has no test for smallness.
float compass_heading(const Vec3& v) {
    const double from_east = glm::degrees(std::atan2(double{v.y}, double{v.x}));
    return static_cast<float>(std::fmod(450 - from_east, 360));
}

} // namespace

void Frame::cache(const Quat& rotation) {
    rotation_ = rotation;
    const float x2 = rotation.x + rotation.x;
    const float y2 = rotation.y + rotation.y;
    const float z2 = rotation.z + rotation.z;
    const float wx = rotation.w * x2;
    const float wy = rotation.w * y2;
    const float wz = rotation.w * z2;
    const float xx = rotation.x * x2;
    const float xy = rotation.x * y2;
    const float xz = rotation.x * z2;
    const float yy = rotation.y * y2;
    const float yz = rotation.y * z2;
    const float zz = rotation.z * z2;
    right_ = {1 - yy - zz, xy + wz, xz - wy};
    forward_ = {xy - wz, 1 - xx - zz, yz + wx};
    up_ = {xz + wy, yz - wx, 1 - xx - yy};
}

bool Frame::is_valid() const {
    return is_valid_frame(origin, rotation_);
}

void Frame::set_rotate(const Quat& rotation) {
    const Quat unit = rotation * (1 / std::sqrt(quaternion_dot(rotation, rotation)));
    if (is_valid_frame(origin, unit)) {
        cache(unit);
    }
}

float Frame::get_heading() const {
    return compass_heading(forward_);
}

void Frame::set_heading(float degrees) {
    set_vector_heading(direction_of(degrees) + Vec3(0, 0, forward_.z));
}

void Frame::set_vector_heading(const Vec3& direction) {
    const auto unit = normalize_check_small(direction);
    if (!unit) {
        return;
    }
    // Quirk: nothing tests the level part for smallness, so a vertical vector heads 90 degrees.
    const Vec3 level = normalize_check_small(horizontal(*unit)).value_or(*unit);
    const double half_turn = -glm::radians(double{compass_heading(level)}) / 2;
    const double half_pitch = std::asin(std::clamp(double{unit->z}, -1.0, 1.0)) / 2;
    set_rotate(
        Quat(glm::dquat(std::cos(half_pitch) * std::cos(half_turn), std::sin(half_pitch) * std::cos(half_turn),
                        std::sin(half_pitch) * std::sin(half_turn), std::cos(half_pitch) * std::sin(half_turn))));
}

void Frame::grotate(const Vec3& axis) {
    if (length_squared(axis) < epsilon * epsilon) {
        return;
    }
    const float angle = length(axis);
    const double half = double{angle} / 2;
    set_rotate(Quat(static_cast<float>(std::cos(half)), axis * (1 / angle) * static_cast<float>(std::sin(half))) *
               rotation_);
}

bool Frame::is_equal(const Frame& other) const {
    const Quat& theirs = other.rotation_;
    return nearly_equal(origin, other.origin) && std::abs(rotation_.w - theirs.w) < epsilon &&
           std::abs(rotation_.x - theirs.x) < epsilon && std::abs(rotation_.y - theirs.y) < epsilon &&
           std::abs(rotation_.z - theirs.z) < epsilon;
}

Frame combine(const Frame& parent, const Frame& local, float scale) {
    Frame frame(parent.localtoglobal(local.origin * scale));
    frame.set_rotate(parent.rotation() * local.rotation());
    return frame;
}

Quat pitched_about_y(const Quat& rotation) {
    return {rotation.w, rotation.y, rotation.x, rotation.z};
}

Quat interpolate_linearly(const Quat& from, const Quat& to, float t) {
    return from * (1 - t) + (quaternion_dot(from, to) < 0 ? -to : to) * t;
}

Quat interpolate_rotation(const Quat& from, const Quat& to, float t) {
    const float signed_cosine = quaternion_dot(from, to);
    const Quat near_to = signed_cosine < 0 ? -to : to;
    const float cosine = std::abs(signed_cosine);
    if (1 - cosine > epsilon) {
        const double angle = std::acos(double{cosine});
        const double sine = std::sin(angle);
        const auto a = static_cast<float>(std::sin((1 - t) * angle) / sine);
        const auto b = static_cast<float>(std::sin(t * angle) / sine);
        if (a >= 0 && a <= 1 && b >= 0 && b <= 1) {
            return from * a + near_to * b;
        }
    }
    return from * (1 - t) + near_to * t;
}

} // namespace sweepscope

#include "core/model/surfaces/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace sweepscope {
namespace {

constexpr float least_distance = 0.2f;
constexpr float most_distance = 3000;
constexpr float orthographic_setback = 500;
/// Framing leaves a margin, and never comes so close that a small thing loses its surroundings.
constexpr float framing_margin = 1.15f;
constexpr float least_framing_distance = 4;

float half_height_per_metre(const Camera& camera) {
    return std::tan(glm::radians(camera.field_of_view) / 2);
}

float aspect_of(const Pixel& size) {
    return std::max(size.x, 1.f) / std::max(size.y, 1.f);
}

float depth_of(const Camera& camera, const Spot& spot) {
    return dot(spot.in(camera.target.landblock) - camera.eye().point, camera.forward());
}

} // namespace

Camera Camera::looking(const Spot& eye, const Vec3& target) {
    const Vec3 sight = normalize_check_small(target - eye.point).value_or(Vec3{0, 1, 0});
    const float distance = std::max(length(target - eye.point), least_distance);
    return {.target = {eye.landblock, eye.point + sight * distance},
            .heading = heading_of(sight),
            .pitch = glm::degrees(std::asin(std::clamp(sight.z, -1.f, 1.f))),
            .distance = distance};
}

Vec3 Camera::forward() const {
    return direction_of(heading) * std::cos(glm::radians(pitch)) + unit_z * std::sin(glm::radians(pitch));
}

Vec3 Camera::right() const {
    return direction_of(heading + 90);
}

Spot Camera::eye() const {
    // From above it must clear every hill and tower. From the side it stays close, or distant hills would be in the
    // way.
    const float setback = orthographic ? orthographic_setback * std::abs(forward().z) : 0;
    return {target.landblock, target.point - forward() * (distance + setback)};
}

glm::mat4 Camera::projection(const Pixel& size) const {
    if (orthographic) {
        const float half_height = distance * half_height_per_metre(*this);
        const float half_width = half_height * aspect_of(size);
        return glm::ortho(-half_width, half_width, -half_height, half_height, 0.f,
                          2 * (distance + orthographic_setback));
    }
    const float nearest = std::clamp(distance / 60, 0.04f, 4.f);
    return glm::perspective(glm::radians(field_of_view), aspect_of(size), nearest, 2000 + 2 * distance);
}

Ray Camera::ray_through(const Pixel& pixel, const Pixel& size) const {
    const Pixel from_center = (pixel - size / 2.f) * (2 * half_height_per_metre(*this) / std::max(size.y, 1.f));
    const Vec3 aside = right() * from_center.x - up() * from_center.y;
    if (orthographic) {
        return {{target.landblock, eye().point + aside * distance}, forward()};
    }
    return {eye(), glm::normalize(forward() + aside)};
}

std::optional<Pixel> Camera::project(const Spot& spot, const Pixel& size) const {
    if (!(depth_of(*this, spot) > epsilon)) {
        return std::nullopt;
    }
    const Vec3 offset = spot.in(target.landblock) - target.point;
    return size / 2.f + Pixel(dot(offset, right()), -dot(offset, up())) / metres_per_pixel(spot, size);
}

float Camera::metres_per_pixel(const Spot& at, const Pixel& size) const {
    const float depth = orthographic ? distance : std::max(depth_of(*this, at), epsilon);
    return 2 * depth * half_height_per_metre(*this) / std::max(size.y, 1.f);
}

void Camera::orbit(float turn, float tilt) {
    heading = std::fmod(heading + turn + 360, 360.f);
    pitch = std::clamp(pitch + tilt, -90.f, 90.f);
}

void Camera::look(float turn, float tilt) {
    const Vec3 before = forward();
    orbit(turn, tilt);
    move((forward() - before) * distance);
}

void Camera::move(const Vec3& offset) {
    if (is_finite(offset)) {
        target = Spot{target.landblock, target.point + offset}.rebased();
    }
}

void Camera::zoom(float factor, const Spot& towards) {
    const float wanted = std::clamp(distance * factor, least_distance, most_distance);
    Vec3 offset = (towards.in(target.landblock) - target.point) * (1 - wanted / distance);
    if (orthographic) {
        offset -= forward() * dot(offset, forward());
    }
    distance = wanted;
    move(offset);
}

void Camera::focus_at_depth_of(const Spot& spot) {
    const float further = dot(spot.in(target.landblock) - target.point, forward());
    if (orthographic) {
        move(forward() * further);
        return;
    }
    const float wanted = std::clamp(distance + further, least_distance, most_distance);
    move(forward() * (wanted - distance));
    distance = wanted;
}

void Camera::frame(LandblockId landblock, const Box& box, const Pixel& size) {
    if (box.empty() || !is_finite(box.size())) {
        return;
    }
    const float rise = half_height_per_metre(*this) / framing_margin;
    float needed = least_framing_distance;
    for (const Vec3& corner : box.corners()) {
        const Vec3 offset = corner - box.center();
        const float aside = std::max(std::abs(dot(offset, right())) / aspect_of(size), std::abs(dot(offset, up())));
        needed = std::max(needed, aside / rise - (orthographic ? 0 : dot(offset, forward())));
    }
    target = Spot{landblock, box.center()}.rebased();
    distance = std::min(needed, most_distance);
}

} // namespace sweepscope

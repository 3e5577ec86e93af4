#include "core/engine/geometry/vector.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace sweepscope {

float heading_of(const Vec3& v) {
    const auto level = normalize_check_small(horizontal(v));
    if (!level) {
        return 0;
    }
    const double from_east = glm::degrees(std::atan2(double{level->y}, double{level->x}));
    return static_cast<float>(std::fmod(450 - from_east, 360));
}

Vec3 direction_of(float heading) {
    const double angle = glm::radians(double{heading});
    return {static_cast<float>(std::sin(angle)), static_cast<float>(std::cos(angle)), 0};
}

float slope_degrees(float normal_z) {
    return glm::degrees(std::acos(std::clamp(normal_z, -1.0f, 1.0f)));
}

std::string format_vector(const Vec3& v, int decimals) {
    return fmt::format("{}, {}, {}", format_number(v.x, decimals), format_number(v.y, decimals),
                       format_number(v.z, decimals));
}

} // namespace sweepscope

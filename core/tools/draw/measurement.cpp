#include "core/tools/draw/measurement.h"

#include "core/base/text.h"
#include "core/tools/draw/shapes.h"

#include <glm/trigonometric.hpp>

namespace sweepscope::draw {

Measurement measure(const Spot& from, const Spot& to) {
    const Vec3 offset = to.in(from.landblock) - from.point;
    const float run = length(horizontal(offset));
    return {length(offset), run, offset.z, glm::degrees(std::atan2(std::abs(offset.z), run))};
}

std::string to_string(const Measurement& measurement) {
    const std::string rise = format_number(measurement.rise);
    return fmt::format("Distance {} m, level {} m, height {}{} m, slope {}°", format_number(measurement.distance),
                       format_number(measurement.run), measurement.rise > 0 && rise != "0" ? "+" : "", rise,
                       format_number(measurement.slope, 1));
}

Overlay ruler_overlay(const Spot& from, const Spot& to) {
    constexpr float least_leg = 0.02f;
    const Measurement measured = measure(from, to);
    const Vec3 start = from.point;
    const Vec3 end = to.in(from.landblock);
    Overlay overlay{from.landblock, Occlusion::Ignored};
    add_line(overlay, start, end, {colors::text, 2.5f});
    add_dot(overlay, start, colors::text);
    add_dot(overlay, end, colors::text);
    if (measured.distance > 0) {
        add_label(overlay, (start + end) / 2.f, format_number(measured.distance) + " m");
    }
    if (measured.run > least_leg && std::abs(measured.rise) > least_leg) {
        const Vec3 corner = horizontal(end) + unit_z * start.z;
        add_line(overlay, start, corner, {colors::quiet_text, 1.5f, true});
        add_line(overlay, corner, end, {colors::axis_z, 1.5f, true});
        add_label(overlay, (corner + end) / 2.f, format_number(measured.rise) + " m", colors::axis_z);
    }
    return overlay;
}

} // namespace sweepscope::draw

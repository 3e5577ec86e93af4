#include "widgets/panels/editing/gizmo.h"

#include "core/tools/draw/shapes.h"
#include "widgets/viewport/viewport.h"

#include <QLineF>

namespace sweepscope::ui {
namespace {

constexpr float arrow_pixels = 62;
constexpr float ring_pixels = 40;
constexpr double grip_reach_pixels = 8;
constexpr std::array arrow_grips{Grip::East, Grip::North, Grip::Up};

Color grip_colour(Grip grip) {
    switch (grip) {
    case Grip::East:
        return colors::axis_x;
    case Grip::North:
        return colors::axis_y;
    case Grip::Up:
        return colors::axis_z;
    default:
        return colors::selection;
    }
}

double pixels_to_segment(const QPointF& point, const QPointF& from, const QPointF& to) {
    const QPointF along = to - from;
    const double share = QPointF::dotProduct(point - from, along) / std::max(QPointF::dotProduct(along, along), 1e-6);
    return QLineF(point, from + along * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

Vec3 axis_of(Grip grip) {
    return {grip == Grip::East ? 1 : 0, grip == Grip::North ? 1 : 0, grip == Grip::Up ? 1 : 0};
}

draw::Overlay draw_gizmo(const Viewport& viewport, const Gizmo& gizmo, Grip lit) {
    draw::Overlay overlay{.landblock = gizmo.at.landblock, .occlusion = draw::Occlusion::Ignored};
    const float pixel = viewport.metres_per_pixel(gizmo.at);
    const Vec3& centre = gizmo.at.point;
    const auto stroke = [lit](Grip grip) {
        return grip == lit ? draw::Stroke{colors::normal, 4} : draw::Stroke{grip_colour(grip), 2};
    };
    if (gizmo.can_turn) {
        draw::add_circle(overlay, centre, unit_z, ring_pixels * pixel, stroke(Grip::Turn));
        draw::add_dot(overlay, centre + direction_of(gizmo.heading) * ring_pixels * pixel, stroke(Grip::Turn).color, 9);
    }
    for (const Grip grip : arrow_grips) {
        draw::add_arrow(overlay, centre, centre + axis_of(grip) * arrow_pixels * pixel, stroke(grip));
    }
    draw::add_dot(overlay, centre, stroke(Grip::Floor).color, 13);
    return overlay;
}

Grip grip_at(const Viewport& viewport, const Gizmo& gizmo, const QPointF& pointer) {
    const float pixel = viewport.metres_per_pixel(gizmo.at);
    const auto pixels_to = [&](const Vec3& from, const Vec3& to) {
        const auto start = viewport.project({gizmo.at.landblock, gizmo.at.point + from * pixel});
        const auto end = viewport.project({gizmo.at.landblock, gizmo.at.point + to * pixel});
        return start && end ? pixels_to_segment(pointer, *start, *end) : grip_reach_pixels;
    };
    if (pixels_to(zero_vector, zero_vector) < grip_reach_pixels) {
        return Grip::Floor;
    }
    Grip nearest = Grip::None;
    double least = grip_reach_pixels;
    const auto consider = [&](Grip grip, double pixels) {
        if (pixels < least) {
            nearest = grip;
            least = pixels;
        }
    };
    for (const Grip grip : arrow_grips) {
        consider(grip, pixels_to(zero_vector, axis_of(grip) * arrow_pixels));
    }
    constexpr int arc_degrees = 15;
    for (int degrees = 0; gizmo.can_turn && degrees < 360; degrees += arc_degrees) {
        consider(Grip::Turn, pixels_to(direction_of(static_cast<float>(degrees)) * ring_pixels,
                                       direction_of(static_cast<float>(degrees + arc_degrees)) * ring_pixels));
    }
    return nearest;
}

std::optional<float> distance_along(const Gizmo& gizmo, Grip grip, const Ray& ray) {
    const Vec3 axis = axis_of(grip);
    const Vec3 to_ray = ray.origin.in(gizmo.at.landblock) - gizmo.at.point;
    const float cosine = dot(axis, ray.direction);
    const float sine_squared = 1 - cosine * cosine;
    if (sine_squared < 0.005f) {
        return std::nullopt;
    }
    return (dot(axis, to_ray) - cosine * dot(ray.direction, to_ray)) / sine_squared;
}

std::optional<Vec3> offset_on_level(const Gizmo& gizmo, const Ray& ray) {
    const auto met = ray.meets(gizmo.at.landblock, Plane::through(unit_z, gizmo.at.point));
    return met ? std::optional(met->in(gizmo.at.landblock) - gizmo.at.point) : std::nullopt;
}

} // namespace sweepscope::ui

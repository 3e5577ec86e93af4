#include "core/tools/draw/shapes.h"

#include "core/model/surfaces/convex.h"

#include <algorithm>

namespace sweepscope::draw {
namespace {

constexpr int circle_segments = 40;
constexpr int solid_segments = 20;
constexpr float longest_arrow_head = 0.16f;

Stroke outline_of(const Paint& paint) {
    return {paint.color, paint.width, paint.dashed};
}

void add_fan(Overlay& overlay, std::span<const Vec3> corners, Color color) {
    if (color.a == 0) {
        return;
    }
    for (std::size_t i = 2; i < corners.size(); ++i) {
        overlay.triangles.push_back({{corners[0], corners[i - 1], corners[i]}, color});
    }
}

void add_loop(Overlay& overlay, std::span<const Vec3> corners, const Stroke& stroke) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        add_line(overlay, corners[i], corners[(i + 1) % corners.size()], stroke);
    }
}

/// A closed solid is seen through two faces, so each takes a share of the opacity.
void add_skin(Overlay& overlay, const std::vector<Corners>& faces, const Paint& paint) {
    const Color color = paint.color.faded(1 - std::sqrt(1 - std::min(paint.fill, 1.f)));
    for (const Corners& face : faces) {
        add_fan(overlay, face, color);
    }
}

} // namespace

void add_line(Overlay& overlay, const Vec3& from, const Vec3& to, const Stroke& stroke) {
    if (stroke.width > 0 && is_finite(from) && is_finite(to)) {
        overlay.lines.push_back({from, to, stroke});
    }
}

void add_polyline(Overlay& overlay, std::span<const Vec3> points, const Stroke& stroke) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        add_line(overlay, points[i - 1], points[i], stroke);
    }
}

void add_circle(Overlay& overlay, const Vec3& center, const Vec3& normal, float radius, const Stroke& stroke) {
    // Its segments are shorter than a dash, so every other one is left out instead.
    const Corners corners = circle_corners(center, normal, radius, circle_segments);
    for (int i = 0; i < circle_segments; i += stroke.dashed ? 2 : 1) {
        add_line(overlay, corners[i], corners[(i + 1) % circle_segments], {stroke.color, stroke.width});
    }
}

void add_arrow(Overlay& overlay, const Vec3& from, const Vec3& to, const Stroke& stroke) {
    const std::optional<Vec3> direction = normalize_check_small(to - from);
    if (!direction) {
        return;
    }
    const float size = length(to - from);
    const float head = std::min(size * 0.35f, std::max(longest_arrow_head, size * 0.12f));
    const Vec3 neck = to - *direction * head;
    add_line(overlay, from, neck, stroke);
    Corners cone = circle_corners(neck, *direction, head * 0.33f, 12);
    cone.push_back(cone.front());
    cone.insert(cone.begin(), to);
    add_fan(overlay, cone, stroke.color);
}

void add_dot(Overlay& overlay, const Vec3& at, Color color, float size) {
    overlay.dots.push_back({at, color, size});
}

void add_label(Overlay& overlay, const Vec3& at, std::string text, Color color) {
    overlay.labels.push_back({at, std::move(text), color, std::nullopt});
}

void add_polygon(Overlay& overlay, std::span<const Vec3> corners, const Paint& paint) {
    add_fan(overlay, corners, paint.color.faded(paint.fill));
    add_loop(overlay, corners, outline_of(paint));
}

void add_polygon(Overlay& overlay, std::span<const Vec3> corners, const Frame& frame, float scale, const Paint& paint) {
    add_polygon(overlay, placed(corners, frame, scale), paint);
}

void add_plane_patch(Overlay& overlay, const Plane& plane, const Vec3& around, float half_size, const Paint& paint) {
    add_polygon(overlay, square_on(plane, around, half_size), paint);
}

void add_box(Overlay& overlay, const Box& box, const Frame& frame, const Paint& paint) {
    if (box.empty()) {
        return;
    }
    std::vector<Corners> faces = box_faces(box);
    for (Corners& face : faces) {
        face = placed(face, frame);
    }
    add_skin(overlay, faces, paint);
    const Corners corners = placed(box.corners(), frame);
    for (unsigned i = 0; i < corners.size(); ++i) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((i & axis) == 0) {
                add_line(overlay, corners[i], corners[i | axis], outline_of(paint));
            }
        }
    }
}

void add_sphere(Overlay& overlay, const Sphere& sphere, const Paint& paint) {
    if (paint.fill > 0) {
        add_skin(overlay, sphere_faces(sphere, solid_segments), paint);
    }
    for (const Vec3& axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, unit_z}) {
        add_circle(overlay, sphere.center, axis, sphere.radius, outline_of(paint));
    }
}

void add_cylinder(Overlay& overlay, const CylSphere& cylinder, const Paint& paint) {
    add_skin(overlay, cylinder_faces(cylinder, solid_segments), paint);
    const Vec3 rise = unit_z * cylinder.height;
    add_circle(overlay, cylinder.low_point, unit_z, cylinder.radius, outline_of(paint));
    add_circle(overlay, cylinder.low_point + rise, unit_z, cylinder.radius, outline_of(paint));
    for (const Vec3& foot : circle_corners(cylinder.low_point, unit_z, cylinder.radius, 4)) {
        add_line(overlay, foot, foot + rise, outline_of(paint));
    }
}

} // namespace sweepscope::draw

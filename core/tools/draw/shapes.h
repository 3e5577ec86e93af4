// Builders that add a shape to an Overlay. Points are measured from the overlay's landblock.
#pragma once

#include "core/engine/geometry/frame.h"
#include "core/engine/geometry/sphere.h"
#include "core/tools/draw/overlay.h"

#include <span>

namespace sweepscope::draw {

/// How a solid is drawn: a see-through fill under an outline of the same colour.
struct Paint {
    Color color;
    /// The fill's opacity: 0 for a wireframe.
    float fill = 0.25f;
    /// The outline's width in pixels: 0 for none.
    float width = 2;
    bool dashed = false;
};

void add_line(Overlay& overlay, const Vec3& from, const Vec3& to, const Stroke& stroke);
void add_polyline(Overlay& overlay, std::span<const Vec3> points, const Stroke& stroke);
void add_circle(Overlay& overlay, const Vec3& center, const Vec3& normal, float radius, const Stroke& stroke);
/// Its head is at `to`. An arrow of no length adds nothing.
void add_arrow(Overlay& overlay, const Vec3& from, const Vec3& to, const Stroke& stroke);
void add_dot(Overlay& overlay, const Vec3& at, Color color, float size = 8);
void add_label(Overlay& overlay, const Vec3& at, std::string text, Color color = colors::text);

/// A convex polygon.
void add_polygon(Overlay& overlay, std::span<const Vec3> corners, const Paint& paint);
/// The same for corners that are scaled and then carried through `frame`, as a part's or a cell's are.
void add_polygon(Overlay& overlay, std::span<const Vec3> corners, const Frame& frame, float scale, const Paint& paint);
/// A square of the plane, `half_size` each way from the point of it that is nearest to `around`.
void add_plane_patch(Overlay& overlay, const Plane& plane, const Vec3& around, float half_size, const Paint& paint);
/// A box along the axes of `frame`.
void add_box(Overlay& overlay, const Box& box, const Frame& frame, const Paint& paint);
void add_sphere(Overlay& overlay, const Sphere& sphere, const Paint& paint);
void add_cylinder(Overlay& overlay, const CylSphere& cylinder, const Paint& paint);

} // namespace sweepscope::draw

// Convex polygons as bare lists of corners: making round solids of them, and cutting them with planes.
#pragma once

#include "core/engine/geometry/box.h"
#include "core/engine/geometry/frame.h"
#include "core/engine/geometry/sphere.h"

#include <span>
#include <vector>

namespace sweepscope {

/// A convex polygon, anticlockwise as seen from its front.
using Corners = std::vector<Vec3>;

/// Scaled, and then taken out of the frame.
Corners placed(std::span<const Vec3> corners, const Frame& frame, const Vec3& scale);
Corners placed(std::span<const Vec3> corners, const Frame& frame, float scale = 1);

Corners circle_corners(const Vec3& center, const Vec3& normal, float radius, int count);
/// A square of the plane, `half_size` each way from the point of it that is nearest to `around`.
Corners square_on(const Plane& plane, const Vec3& around, float half_size);

/// The faces of a solid, looking outwards. `segments` go round it.
std::vector<Corners> sphere_faces(const Sphere& sphere, int segments);
std::vector<Corners> cylinder_faces(const CylSphere& cylinder, int segments);
std::vector<Corners> box_faces(const Box& box);
/// The faces of the space in front of all the planes, as far as it lies within `limit`.
std::vector<Corners> volume_faces(std::span<const Plane> planes, const Box& limit);

/// The part of a polygon in front of the plane; empty if there is none.
Corners clip(std::span<const Vec3> corners, const Plane& plane);
/// The parts of the polygons that lie outside the space in front of all the planes.
std::vector<Corners> subtract(const std::vector<Corners>& polygons, std::span<const Plane> planes);

/// Which edges of `part` lie along an edge of `whole`: bit i is the edge that starts at corner i.
std::uint32_t shared_edges(const Corners& part, const Corners& whole);

float area_of(std::span<const Vec3> corners);
Vec3 center_of(std::span<const Vec3> corners);
Box bounds_of(std::span<const Vec3> corners);

} // namespace sweepscope

#include "core/model/surfaces/shape.h"

#include <algorithm>

namespace sweepscope {

Face Face::reversed() const {
    Face back = *this;
    std::ranges::reverse(back.corners);
    std::ranges::reverse(back.uvs);
    std::ranges::transform(normals, back.normals.rbegin(), std::negate());
    back.normal = -normal;
    return back;
}

void Shape::add(Face face) {
    const std::optional<Plane> plane = face.corners.size() < 3 ? std::nullopt : make_plane(face.corners);
    if (!plane || !is_finite(plane->normal) || !std::ranges::all_of(face.corners, is_finite)) {
        return;
    }
    face.normal = plane->normal;
    box.add(bounds_of(face.corners));
    faces.push_back(std::move(face));
}

void Shape::add_both_sides(Face face) {
    add(face.reversed());
    add(std::move(face));
}

Shape physics_shape(std::span<const Polygon> polygons) {
    Shape shape;
    for (const Polygon& polygon : polygons) {
        shape.add({ElementKind::PhysicsPolygon, polygon.id(), polygon.corners()});
    }
    return shape;
}

Shape solid_shape(std::vector<Corners> faces) {
    Shape shape;
    for (Corners& corners : faces) {
        shape.add({ElementKind::None, 0, std::move(corners)});
    }
    return shape;
}

} // namespace sweepscope

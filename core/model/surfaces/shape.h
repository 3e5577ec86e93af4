// A Shape is a set of faces in a frame of their own. It is immutable, and shared by every piece that shows it.
#pragma once

#include "core/engine/geometry/polygon.h"
#include "core/engine/world/element.h"
#include "core/model/surfaces/color.h"
#include "core/model/surfaces/convex.h"
#include "core/model/surfaces/material.h"

#include <glm/vec2.hpp>

namespace sweepscope {

/// What a face is covered with: a Surface, or a layer of terrain.
struct Skin {
    Material material;
    Color color;
    float luminosity = 0;
    /// In rooms and buildings, a surface that is only a colour is not drawn. That is what hides their portals.
    bool is_plain = false;
    /// Why the surface could not be loaded, if it could not.
    std::string fault;
};

/// One side of a convex polygon.
struct Face {
    static constexpr std::uint32_t all_edges = 0xFFFFFFFF;

    /// With its piece's owner, these name it. With None it goes by the owner's name.
    ElementKind kind = ElementKind::PhysicsPolygon;
    std::uint32_t index = 0;
    Corners corners;
    Vec3 normal = unit_z;
    /// Each is empty, or has an entry for every corner.
    std::vector<Vec3> normals;
    std::vector<glm::vec2> uvs;
    std::shared_ptr<const Skin> skin;
    /// Bit i: the edge that starts at corner i is a real one, to be outlined.
    std::uint32_t edges = all_edges;

    /// The same polygon as seen from behind.
    Face reversed() const;
};

/// A record that a shape needs and that could not be loaded.
struct Fault {
    DatId record;
    std::string message;
};

struct Shape {
    std::vector<Face> faces;
    Box box;
    std::vector<Fault> faults;

    /// Works out the face's normal. One of no area, or with a corner that is not finite, is dropped.
    void add(Face face);
    void add_both_sides(Face face);
};

using ShapePtr = std::shared_ptr<const Shape>;

Shape physics_shape(std::span<const Polygon> polygons);
/// Faces with no names of their own, such as those of a sphere.
Shape solid_shape(std::vector<Corners> faces);

} // namespace sweepscope

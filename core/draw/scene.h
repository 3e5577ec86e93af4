// A Scene is what is on show of one landblock, as placed shapes. It is baked into a Mesh to draw, and kept to pick.
#pragma once

#include "core/draw/overlay.h"
#include "core/draw/shape.h"
#include "core/world/landblock.h"

namespace sweepscope::draw {

enum class Coloring : std::uint8_t { Skins, Tint, Slope };

/// How a piece's faces are drawn.
struct Look {
    Coloring coloring = Coloring::Tint;
    /// With skins, only its opacity counts.
    Color tint;
    bool outlined = false;
    bool pickable = true;
    /// Metres along each face's normal, to clear the surface that it lies on.
    float lift = 0;
};

struct Piece {
    /// The cell, object or part that its faces are members of.
    Element owner;
    /// The cell that it is in.
    CellId cell;
    ShapePtr shape;
    Frame frame;
    Vec3 scale{1, 1, 1};
    CutRole role = CutRole::Level;
    Look look;
    /// In the landblock. Scene::add works it out.
    Box bounds;

    Vec3 place(const Vec3& point) const { return frame.localtoglobal(point * scale); }
    Corners place(const Corners& corners) const;
    Vec3 place_normal(const Vec3& normal) const { return glm::normalize(frame.localtoglobalvec(normal / scale)); }
    Element element_of(const Face& face) const;
};

struct Scene {
    LandblockId landblock;
    std::vector<Piece> pieces;
    /// The grid, and the labels of markers and parts.
    Overlay guides;
    /// What went wrong in drawing it, beyond the landblock's own problems.
    std::vector<Problem> problems;
    /// False of a dungeon's landblock as seen from outdoors.
    bool has_rooms = true;
    /// The least normal z that is coloured as walkable.
    float floor_z = Rules{}.floor_z();

    /// A piece with no faces, or one that is not anywhere finite, is dropped.
    void add(Piece piece);
    Box bounds() const;
};

Mesh bake(const Scene& scene);

} // namespace sweepscope::draw

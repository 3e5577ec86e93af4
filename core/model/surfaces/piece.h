// A Piece is a Shape that stands somewhere in a landblock, with the element that it belongs to.
#pragma once

#include "core/model/surfaces/convex.h"
#include "core/model/surfaces/shape.h"

namespace sweepscope {

/// How a piece of the level is cut. The shaders know these by number.
enum class CutRole : std::uint8_t {
    Level,
    /// A building's outer walls face the camera and would hide the room, so they are cut lower.
    Shell,
    /// Movers are never cut.
    Whole,
};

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
    /// In the landblock. Whoever collects pieces works it out.
    Box bounds;

    Vec3 place(const Vec3& point) const { return frame.localtoglobal(point * scale); }
    Corners place(const Corners& corners) const { return placed(corners, frame, scale); }
    Vec3 place_normal(const Vec3& normal) const { return glm::normalize(frame.localtoglobalvec(normal / scale)); }
    Element element_of(const Face& face) const {
        return face.kind == ElementKind::None ? owner : owner.member(face.kind, face.index);
    }
};

} // namespace sweepscope

// A DisplayList is what is on show of one landblock, as placed shapes. It is baked into a Mesh to draw, and kept to
// pick.
#pragma once

#include "core/engine/world/landblock.h"
#include "core/tools/draw/mesh.h"
#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

struct DisplayList {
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

Mesh bake(const DisplayList& list);

} // namespace sweepscope::draw

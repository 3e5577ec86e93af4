#include "core/model/surfaces/piece.h"

namespace sweepscope {

Corners Piece::place(const Corners& corners) const {
    Corners placed;
    placed.reserve(corners.size());
    for (const Vec3& corner : corners) {
        placed.push_back(place(corner));
    }
    return placed;
}

Element Piece::element_of(const Face& face) const {
    return face.kind == ElementKind::None ? owner : owner.member(face.kind, face.index);
}

} // namespace sweepscope

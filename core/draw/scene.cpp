#include "core/draw/scene.h"

namespace sweepscope::draw {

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

void Scene::add(Piece piece) {
    if (piece.shape->faces.empty() || piece.scale.x * piece.scale.y * piece.scale.z == 0) {
        return;
    }
    piece.bounds = {};
    for (const Vec3& corner : piece.shape->box.corners()) {
        const Vec3 placed = piece.place(corner);
        if (!is_finite(placed)) {
            return;
        }
        piece.bounds.add(Box::around(placed, 0.001f));
    }
    pieces.push_back(std::move(piece));
}

Box Scene::bounds() const {
    Box box;
    for (const Piece& piece : pieces) {
        box.add(piece.bounds);
    }
    return box;
}

} // namespace sweepscope::draw

#include "core/tools/draw/display_list.h"

namespace sweepscope::draw {

void DisplayList::add(Piece piece) {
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

Box DisplayList::bounds() const {
    Box box;
    for (const Piece& piece : pieces) {
        box.add(piece.bounds);
    }
    return box;
}

} // namespace sweepscope::draw

// Turning a point of the view into a position: on the floor, and in the cell that holds it.
#pragma once

#include "core/model/scenario/anchors.h"
#include "core/tools/draw/pick.h"

namespace sweepscope::ui {

class Document;
class Viewport;

/// The first surface under the pointer that is neither a mover nor `ignored`.
std::optional<draw::Hit> surface_under(const Viewport& viewport, const Document& document, const Ray& ray,
                                       ObjectId ignored = {});

bool is_floor(const draw::Hit& hit);

/// `before` moved to `spot`, in the cell that holds it there. It keeps its cell if no cell does.
Position moved_to(WorldView& view, const Position& before, const Spot& spot);

/// The position for a thing that is put down where `hit` is, turned as `rotation` says.
Position position_on(const Document& document, const draw::Hit& hit, Footing footing, const Mover& body,
                     const Quat& rotation = no_rotation);

} // namespace sweepscope::ui

// Turning a point of the view into a position: on the floor, and in the cell that holds it.
#pragma once

#include "core/model/scenario/anchors.h"
#include "core/tools/draw/pick.h"

namespace sweepscope::draw {

/// The first of the hits under the pointer that is neither a mover nor `ignored`.
std::optional<Hit> surface_under(const std::vector<Hit>& hits, const State& state, ObjectId ignored = {});

bool is_floor(const Hit& hit);

/// `before` moved to `spot`, in the cell that holds it there. It keeps its cell if no cell does.
Position moved_to(WorldView& view, const Position& before, const Spot& spot);

/// The position for a thing that is put down where `hit` is, turned as `rotation` says.
Position position_on(WorldView& view, const DynamicObjects& objects, const Hit& hit, Footing footing, const Mover& body,
                     const Quat& rotation = no_rotation);

} // namespace sweepscope::draw

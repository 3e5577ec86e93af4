// What ACE does differently from the client when it puts a spawn into the world.
#pragma once

#include "core/engine/world/world_view.h"

namespace sweepscope::formats {

/// The preset ace, since ACE is what places a server's spawns.
const Rules& server_rules();

/// In a landblock that has rooms and no buildings, ACE first moves a spawn to the lowest-numbered room that holds its
/// origin, if any does.
Position with_cell_repaired(WorldView& view, const Position& stated);

} // namespace sweepscope::formats

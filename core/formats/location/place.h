// A place is a position that may not know its cell or its height yet, as map coordinates do not. It is a Position whose
// cell is the landblock as a whole, and only a world can settle it.
#pragma once

#include "core/engine/world/world_view.h"

namespace sweepscope::formats {

/// The z of a place that is on the terrain, however high that is.
inline constexpr float on_the_terrain = -9999;

inline bool is_settled(const Position& place) {
    return place.cell.number() != 0xFFFF;
}

/// As parse_position, but map coordinates are taken too.
Position parse_place(std::string_view text);

/// In the room that holds it, or else outdoors. Throws Error if the world has nothing there.
Position settle(WorldView& view, const Position& place);

} // namespace sweepscope::formats

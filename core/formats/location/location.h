// A Location is what a user pastes to name a place: a position, map coordinates, an id, an element or a spawn's name.
#pragma once

#include "core/engine/world/element.h"
#include "core/engine/world/land_defs.h"

#include <variant>

namespace sweepscope::formats {

/// Bytes of text that are searched for a location.
inline constexpr std::size_t location_length_limit = 65536;

/// A cell, a guid or a record of the portal dat. Their ranges overlap, so only a world can tell which.
struct BareId {
    std::uint32_t value = 0;
};

struct SpawnName {
    std::string text;
};

/// Map coordinates give a Position that is not settled; see place.h.
using Location = std::variant<Position, LandblockId, BareId, Element, SpawnName>;

/// Text that is nothing else is a name. Throws Error for no text, and for a position or coordinates that are wrong.
Location parse_location(std::string_view text);

/// The "0xCELL [x y z] qw qx qy qz" anywhere in the text. The "0x", the brackets and the rotation are optional.
/// Cell number 0 or 0xFFFF becomes the land cell under the origin. Throws Error if there is none, or it is wrong.
Position parse_position(std::string_view text);

/// As parse_position, but none for text that holds no cell id followed by three numbers.
std::optional<Position> find_position(std::string_view text);

/// The "42.1N, 33.6E" anywhere in the text, in either order, and a plugin's "0.39Z" after it. The place is not settled.
/// Throws Error if it is off the map.
std::optional<Position> find_map_place(std::string_view text);

/// "42.1N, 33.6E", as the game names a land cell.
std::string map_coordinates(LandCoord cell);

} // namespace sweepscope::formats

// What the flood tries from one spot, and the lattice by which it tells spots apart. The lattice is coarse in the open,
// where little can go wrong, and as fine as the mover's radius along whatever hinders it.
#pragma once

#include "core/tools/audit/walker.h"

namespace sweepscope::audit {

/// Spots with the same key count as one.
std::uint64_t spot_key(const Site& site, const Position& position, bool hindered);

/// The width of the squares in the open.
float open_spacing(const Site& site, CellId cell);

/// Walks one way; where an edge stops that, drops over it; and jumps at whatever else does, if jumps are allowed.
/// A walk goes `least_distance` if it can, and then as far as the next square.
void explore_direction(Walker& walker, const Body& standing, const Move& walk, float least_distance,
                       std::vector<MoveResult>& outcomes);

/// The same in eight directions. Empty if the mover cannot be stood there again.
std::vector<MoveResult> explore(Walker& walker, const Position& position);

/// The chase camera, swung round a spot: only the looks that end out of the level.
std::vector<MoveResult> look_around(Walker& walker, const Position& position);

} // namespace sweepscope::audit

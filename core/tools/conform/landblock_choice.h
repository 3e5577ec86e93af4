// The game has 65,000 landblocks, most of them alike. This picks a few that between them have every sort of ground.
#pragma once

#include "core/engine/world/world.h"
#include "core/tools/conform/dice.h"

namespace sweepscope::conform {

/// Up to `count`, taken in turn from each sort: dungeons, towns, coasts, cliffs and so on. It reads the dats' records
/// and loads no geometry.
std::vector<LandblockId> choose_landblocks(const World& world, std::size_t count, Dice& dice);

} // namespace sweepscope::conform

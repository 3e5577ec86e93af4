// The one set of checks of a server's content, which `spawns --check`, `audit` and the window share.
#pragma once

#include "core/formats/content/server_spawns.h"

namespace sweepscope::formats {

/// Places the spawns, each among those of its own landblock and layer, and gives each all its faults. It uses every
/// core.
void check_spawns(const World& world, const WorldDatabase& database, std::span<ServerSpawn> spawns, Progress& progress);

/// A landblock's spawns in guid order, placed and checked.
std::vector<ServerSpawn> checked_spawns(const World& world, const WorldDatabase& database, LandblockId landblock);

/// What is wrong with where a weenie sends a player. Each message continues a sentence that names the weenie.
std::vector<SpawnFault> destination_faults(Sweeper& sweeper, const Weenie& weenie);

} // namespace sweepscope::formats

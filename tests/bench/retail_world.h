// A synthetic world with the counts and sizes of the end-of-retail dats, for benchmarks. It is made from the demo
// world's records, and holds none of the game's.
#pragma once

#include "core/engine/world/position.h"

#include <filesystem>

namespace sweepscope::test {

struct RetailWorld {
    /// Portal, cell and highres dats: 1.4 GB.
    std::filesystem::path folder;
    /// 4,213 rooms of 10 m on one floor, all joined.
    LandblockId dungeon;
    /// On the floor of a room near its middle, which is open to the west.
    Position in_dungeon;
    /// 24 cottages with their rooms and 140 statics, with a village in each neighbouring landblock.
    LandblockId town;
    /// On the ground between the cottages.
    Position in_town;
};

/// Generates the world unless an earlier run has: into the folder that SWEEPSCOPE_BENCH_WORLD names, or else into one
/// under the system's temporary folder.
const RetailWorld& retail_world();

} // namespace sweepscope::test

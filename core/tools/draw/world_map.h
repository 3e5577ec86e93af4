// The world map is the terrain from above, one pixel to a land cell, and the list of dungeons.
#pragma once

#include "core/base/progress.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/land_defs.h"

namespace sweepscope::draw {

struct WorldMap {
    /// The land cell of the bottom left pixel. The map covers just the landblocks that have terrain.
    LandCoord south_west;
    int width = 0;
    int height = 0;
    /// 0xAARRGGBB, north row first. Transparent where the terrain is absent or damaged.
    std::vector<std::uint32_t> pixels;
};

/// In each terrain type's own colour, with roads, and hills lit from the north-west. Throws Error if the Region is
/// damaged.
WorldMap world_map(const dat::Source& source, Progress& progress);

struct Dungeon {
    LandblockId landblock;
    std::size_t cells = 0;

    bool operator==(const Dungeon&) const = default;
};

/// The landblocks that have EnvCells, but no building and no cell from which the outdoors is seen. Ascending.
std::vector<Dungeon> find_dungeons(const dat::Source& source, Progress& progress);

} // namespace sweepscope::draw

// Terrain: a landblock's 9 by 9 vertices, and the land cells between them.
#pragma once

#include "core/engine/world/cell.h"
#include "core/engine/world/land_defs.h"

namespace sweepscope {

namespace dat {
struct LandBlock;
struct Region;
} // namespace dat

/// What a vertex's terrain word packs.
struct TerrainVertex {
    std::uint16_t word = 0;

    static TerrainVertex at(const dat::LandBlock& block, int x, int y);

    unsigned road() const { return word & 3U; }
    unsigned type() const { return word >> 2 & 0x1FU; }
    unsigned scene_slot() const { return word >> 11; }
    /// The rule is built into the client, not read from the Region.
    bool is_water() const { return type() >= 16 && type() <= 20; }
};

/// The hash whose top bit says that a cell's diagonal runs from south-west to north-east.
std::uint32_t diagonal_hash(LandCoord cell);

/// All 64, in id order.
std::vector<LandCell> make_land_cells(const dat::LandBlock& block, const dat::Region& region);

/// `point` must lie within the landblock.
bool on_road(const dat::LandBlock& block, float road_width, const Vec3& point);

} // namespace sweepscope

// How the game composes a land cell's picture: a base texture, with other terrains and roads over it through masks.
#pragma once

#include "core/engine/dat/records_region.h"

#include <glm/vec2.hpp>

namespace sweepscope::draw {

/// The terrain words of a cell's corners: south-west, south-east, north-east, north-west.
using CornerWords = std::array<std::uint16_t, 4>;

struct TerrainOverlay {
    std::uint32_t type = 0;
    /// A SurfaceTexture that is black where the overlay shows.
    DatId mask;
    /// Quarter turns of the mask.
    int turns = 0;

    bool operator==(const TerrainOverlay&) const = default;
};

struct TerrainRecipe {
    std::uint32_t base = 0;
    /// In the order in which they are laid on. Roads come last.
    std::vector<TerrainOverlay> overlays;
};

/// Cells with the same code have the same picture.
std::uint32_t terrain_pcode(const CornerWords& corners);
TerrainRecipe terrain_recipe(const dat::TexMerge& merge, const CornerWords& corners);

/// Where to sample a mask for the point `uv` of a cell, whose north-west corner is (0, 0).
glm::vec2 turned_uv(const glm::vec2& uv, int turns);

} // namespace sweepscope::draw

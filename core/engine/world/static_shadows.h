// The static part of each cell's shadow list, in retail's order of loading.
#pragma once

#include "core/engine/world/landblock.h"

#include <span>

namespace sweepscope {

class World;

/// The statics of one landblock, in the order of Landblock::statics, each with its shapes and its cells.
struct StaticObstacles {
    std::vector<Obstacle> obstacles;
};

/// The lists of one landblock's cells. They include what overhangs from its eight neighbours.
struct StaticShadows {
    /// The list of the cell with index i runs from starts[i] to starts[i + 1].
    std::vector<std::uint32_t> starts;
    std::vector<const Obstacle*> entries;
    std::vector<std::shared_ptr<const StaticObstacles>> owners;

    std::span<const Obstacle* const> of(const Cell& cell) const {
        return {entries.data() + starts[cell.index], entries.data() + starts[cell.index + 1]};
    }
};

StaticObstacles register_statics(const World& world, LandblockId id, const ObjectRules& rules);
StaticShadows gather_static_shadows(const World& world, LandblockId id, const ObjectRules& rules);

} // namespace sweepscope

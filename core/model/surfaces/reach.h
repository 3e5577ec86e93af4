// Where an obstacle's shapes reach into a cell that does not list it. A mover in only that cell passes through them.
#pragma once

#include "core/engine/world/world_view.h"
#include "core/model/surfaces/convex.h"

namespace sweepscope {

struct UnlistedReach {
    CellId cell;
    /// The parts of its shapes that are in that cell, in the obstacle's landblock.
    std::vector<Corners> faces;
};

/// By ascending cell, among those next to the cells that list it.
std::vector<UnlistedReach> unlisted_reach(WorldView& view, const Obstacle& obstacle);

} // namespace sweepscope

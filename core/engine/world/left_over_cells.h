// A left-over cell is an EnvCell that the game never loads: it is numbered past its landblock's num_cells, and no chain
// of portals and stab lists reaches it from a lower cell or from a building.
#pragma once

#include "core/engine/world/landblock.h"

namespace sweepscope {

namespace dat {
struct LandBlockInfo;
}

/// Sets EnvCell::left_over. If no cell at all is counted or reached, the count says nothing, and none is left over.
void mark_left_over_cells(Landblock& block, const dat::LandBlockInfo& info);

} // namespace sweepscope

// The meshes of dumps as dat records, with stand-ins for the BSP trees that dumps lack.
#pragma once

#include "core/engine/dat/records_geometry.h"
#include "core/formats/openac/dump.h"

namespace sweepscope::formats {

/// Its physics tree is one leaf that is not solid, and it is drawn as it collides.
dat::GfxObj to_gfx_obj(const GfxObjDump& model);

/// Its physics tree is one such leaf. Its volume is the region in front of the physics polygons and on the cell's side
/// of each portal, by only those planes that have no corner of the cell behind them.
dat::CellStruct to_cell_struct(const CellDump& cell);

} // namespace sweepscope::formats

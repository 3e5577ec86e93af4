// Registration decides the cells in which an object has a shadow. A mover meets it only through one of those.
#pragma once

#include "core/engine/world/cell_list.h"

namespace sweepscope {

/// What an object is registered by. Its collision spheres never are, and nothing is scaled.
enum class RegisteredBy : std::uint8_t { PartBoxes, CylSpheres, SortingSphere, OwnCell, Grid };

RegisteredBy registered_by(const Obstacle& obstacle, const ObjectRules& rules);

/// The seam for where an object is registered: retail's calc_cross_cells, or calc_cross_cells_static for what the dats
/// place. Cells that are not loaded are left out. With cell-list-kept, the flood starts with `earlier` in its list.
std::vector<CellId> calc_cross_cells(WorldView& view, const Obstacle& obstacle, CellListObserver* observer = nullptr,
                                     std::span<const CellId> earlier = {});

/// The land cells of its own landblock that an obstacle has by the grid rule: bit i stands for the cell numbered i + 1.
std::uint64_t grid_cells(const Obstacle& obstacle, const ObjectRules& rules);

} // namespace sweepscope

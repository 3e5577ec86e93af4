#include "core/engine/world/landblock.h"

#include <algorithm>

namespace sweepscope {

const EnvCell* Landblock::find_env_cell(CellId cell) const {
    // Cells are nearly always numbered without gaps.
    const std::size_t usual = cell.number() - std::size_t{CellId::first_env_cell};
    if (usual < env_cells.size() && env_cells[usual].id() == cell) {
        return &env_cells[usual];
    }
    const auto found = std::ranges::lower_bound(env_cells, cell, {}, &Cell::id);
    return found != env_cells.end() && found->id() == cell ? &*found : nullptr;
}

bool Landblock::is_dungeon() const {
    return !env_cells.empty() && buildings.empty() && std::ranges::none_of(env_cells, &EnvCell::seen_outside);
}

} // namespace sweepscope

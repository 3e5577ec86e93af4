#include "core/engine/world/left_over_cells.h"

#include "core/engine/dat/records_cell.h"

#include <algorithm>

namespace sweepscope {

void mark_left_over_cells(Landblock& block, const dat::LandBlockInfo& info) {
    const auto is_counted = [&](const EnvCell& cell) {
        return static_cast<std::uint32_t>(cell.id().number() - CellId::first_env_cell) < info.num_cells;
    };
    if (std::ranges::all_of(block.env_cells, is_counted)) {
        return;
    }

    std::vector<bool> reached(block.env_cells.size());
    std::vector<const EnvCell*> queue;
    const auto reach = [&](std::uint16_t number) {
        const EnvCell* cell = block.find_env_cell(CellId::in(block.id, number));
        if (cell && !reached[cell - block.env_cells.data()]) {
            reached[cell - block.env_cells.data()] = true;
            queue.push_back(cell);
        }
    };
    for (const EnvCell& cell : block.env_cells) {
        if (is_counted(cell)) {
            reach(cell.id().number());
        }
    }
    for (const dat::BuildInfo& building : info.buildings) {
        for (const dat::CBldPortal& portal : building.portals) {
            reach(portal.other_cell);
            std::ranges::for_each(portal.stab_list, reach);
        }
    }
    // The queue grows as it is read.
    for (std::size_t i = 0; i < queue.size(); ++i) { // NOLINT(modernize-loop-convert)
        for (const CellPortal& portal : queue[i]->portals) {
            reach(portal.other_cell.number());
        }
        std::ranges::for_each(queue[i]->stab_list, reach);
    }

    for (std::size_t i = 0; i < reached.size(); ++i) {
        block.env_cells[i].left_over = !queue.empty() && !reached[i];
    }
}

} // namespace sweepscope

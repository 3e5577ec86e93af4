#include "core/formats/content/ace_placing.h"

#include "core/engine/rules/deviations.h"

#include <algorithm>

namespace sweepscope::formats {

const Rules& server_rules() {
    static const Rules rules = with_deviation({}, "ace");
    return rules;
}

Position with_cell_repaired(WorldView& view, const Position& stated) {
    const Landblock& block = view.landblock(stated.cell.landblock());
    if (!block.buildings.empty()) {
        return stated;
    }
    const auto room = std::ranges::find_if(
        block.env_cells, [&](const EnvCell& cell) { return cell.point_in_cell(stated.frame.origin); });
    return room == block.env_cells.end() ? stated : Position{room->id(), stated.frame};
}

} // namespace sweepscope::formats

#include "core/engine/sweep/transition/radial_query.h"

#include "core/engine/sweep/transition/object_collisions.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/registration.h"

#include <algorithm>

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

// Ascending, after a 0 for each that is off the map.
std::array<CellId, 9> cells_round_foot(const Transition& t) {
    const LandCoord middle = LandCoord::under(t.path.check_pos.cell.landblock(), t.foot_center());
    std::array<CellId, 9> cells;
    for (int i = 0; i < 9; ++i) {
        const LandCoord coord{middle.x + i / 3 - 1, middle.y + i % 3 - 1};
        cells[i] = coord.on_map() ? coord.id() : CellId{};
    }
    std::ranges::sort(cells);
    return cells;
}

// A shell keeps bldg_check, or the rooms inside its solid could not be walked in at all.
TransitionState query_shells(Transition& t, CellId cell, std::span<const CellId> earlier) {
    for (const Building& building : t.view.landblock(cell.landblock()).buildings) {
        const std::uint64_t bits = grid_cells(building.shell, t.rules);
        const auto lists_it = [&](CellId id) {
            return id && id.landblock() == cell.landblock() && (bits >> (id.number() - 1) & 1) != 0;
        };
        if (lists_it(cell) && std::ranges::none_of(earlier, lists_it)) {
            if (const TransitionState state = find_building_collisions(t, building.shell); state != OK) {
                return state;
            }
        }
    }
    return OK;
}

TransitionState query_objects(Transition& t, const Cell& cell, std::span<const CellId> earlier) {
    const auto ask = [&](const Obstacle& obstacle) {
        const bool asked = std::ranges::find_first_of(obstacle.cells, earlier) != obstacle.cells.end();
        return asked || (t.mover.id && obstacle.object.id() == t.mover.id) ? OK : find_obj_collisions(t, obstacle);
    };
    for (const Obstacle* obstacle : t.view.static_shadows(cell)) {
        if (const TransitionState state = ask(*obstacle); state != OK) {
            return state;
        }
    }
    for (const DynamicObjects::Shadow& shadow : t.objects->shadows(cell.id())) {
        if (const TransitionState state = ask(t.objects->all()[shadow.index]); state != OK) {
            return state;
        }
    }
    return OK;
}

TransitionState query_cell(Transition& t, CellId id, std::span<const CellId> earlier) {
    return t.trace.call(Call::RadialQuery, id, [&] {
        t.spend(1);
        const TransitionState state = query_shells(t, id, earlier);
        const Cell* cell = t.view.cell(id);
        return state == OK && cell ? query_objects(t, *cell, earlier) : state;
    });
}

} // namespace

TransitionState radial_query(Transition& t) {
    const std::array<CellId, 9> cells = cells_round_foot(t);
    TransitionState state = OK;
    for (std::size_t i = 0; state == OK && i < cells.size(); ++i) {
        state = cells[i] ? query_cell(t, cells[i], std::span(cells).first(i)) : OK;
    }
    return state;
}

} // namespace sweepscope::inline SWEEP_BUILD

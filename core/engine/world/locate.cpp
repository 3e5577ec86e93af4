#include "core/engine/world/locate.h"

#include "core/engine/world/land_defs.h"

namespace sweepscope {
namespace {

std::optional<Position> loaded_outdoors(WorldView& view, const Position& position) {
    const auto outdoors = adjust_to_outside(position);
    return outdoors && view.cell(outdoors->cell) ? outdoors : std::nullopt;
}

} // namespace

const EnvCell* find_visible_child_cell(WorldView& view, const EnvCell& cell, const Vec3& point, bool search) {
    if (cell.point_in_cell(point)) {
        return &cell;
    }
    if (search) {
        for (const std::uint16_t number : cell.stab_list) {
            const EnvCell* visible = view.env_cell(CellId::in(cell.id().landblock(), number));
            if (visible && visible->point_in_cell(point)) {
                return visible;
            }
        }
        return nullptr;
    }
    for (const CellPortal& portal : cell.portals) {
        if (portal.other && portal.other->point_in_cell(point)) {
            return portal.other;
        }
    }
    return nullptr;
}

std::optional<Position> adjust_position(WorldView& view, const Position& position, const Vec3& center, bool search) {
    if (!position.cell.is_indoors()) {
        return loaded_outdoors(view, position);
    }
    const EnvCell* named = view.env_cell(position.cell);
    if (!named) {
        return std::nullopt;
    }
    if (const EnvCell* holder = find_visible_child_cell(view, *named, position.frame.localtoglobal(center), search)) {
        return Position{holder->id(), position.frame};
    }
    return named->seen_outside ? loaded_outdoors(view, position) : std::nullopt;
}

std::optional<Position> locate(WorldView& view, const Position& position, const Vec3& center) {
    const Landblock& block = view.landblock(position.cell.landblock());
    const Vec3 point = position.frame.localtoglobal(center);
    if (const EnvCell* named = block.find_env_cell(position.cell); named && named->point_in_cell(point)) {
        return position;
    }
    for (const EnvCell& cell : block.env_cells) {
        if (cell.point_in_cell(point)) {
            return Position{cell.id(), position.frame};
        }
    }
    if (block.is_dungeon() && position.cell.is_env_cell()) {
        return std::nullopt;
    }
    const auto outdoors = loaded_outdoors(view, {CellId::in(block.id, 1), position.frame});
    if (outdoors && outdoors->cell.landblock() != block.id &&
        !view.landblock(outdoors->cell.landblock()).is_dungeon()) {
        return locate(view, *outdoors, center); // it may be inside a house of that landblock
    }
    return outdoors;
}

std::optional<float> terrain_height(WorldView& view, LandblockId landblock, const Vec3& point) {
    const auto under = adjust_to_outside(CellId::in(landblock, 1), point);
    const Cell* cell = under ? view.cell(under->cell) : nullptr;
    const TerrainTriangle* triangle = cell ? cell->as_land()->find_terrain_poly(under->point) : nullptr;
    return triangle ? std::optional(triangle->plane.height_at(under->point)) : std::nullopt;
}

} // namespace sweepscope

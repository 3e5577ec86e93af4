// The grid of land cells: 255 by 255 landblocks, each of 8 by 8 cells of 24 m.
#pragma once

#include "core/engine/world/position.h"

#include <optional>
#include <string_view>
#include <vector>

namespace sweepscope {

inline constexpr float land_cell_length = 24;
inline constexpr int cells_per_side = 8;
inline constexpr int landblocks_per_side = 255;

/// The floor of `metres` / 24. Anything far beyond the map, or not a number, gives a count that is off the map.
inline int whole_cells(float metres) {
    constexpr int beyond_map = 1 << 20;
    const float cells = metres / land_cell_length;
    if (std::abs(cells) < beyond_map) {
        const int truncated = static_cast<int>(cells);
        return cells < static_cast<float>(truncated) ? truncated - 1 : truncated;
    }
    return cells > 0 ? beyond_map : -beyond_map;
}

/// Four hex digits or fewer are 0xXXYY; more are any id within the landblock. None for other text.
std::optional<LandblockId> parse_landblock(std::string_view text);

/// It and its neighbours on the map, ascending.
std::vector<LandblockId> landblocks_around(LandblockId id);

/// They touch, at an edge or a corner, or are the same.
inline bool are_neighbours(LandblockId a, LandblockId b) {
    return std::abs(a.x() - b.x()) <= 1 && std::abs(a.y() - b.y()) <= 1;
}

/// A land cell counted from the world's south-west corner: retail's lcoord.
struct LandCoord {
    int x = 0;
    int y = 0;

    /// `cell` must be a land cell.
    static constexpr LandCoord of(CellId cell) {
        const int index = cell.number() - 1;
        return {cell.landblock().x() * cells_per_side + index / cells_per_side,
                cell.landblock().y() * cells_per_side + index % cells_per_side};
    }
    /// The cell under a point given in `landblock`'s coordinates. It may be off the map.
    static LandCoord under(LandblockId landblock, const Vec3& point) {
        return {landblock.x() * cells_per_side + whole_cells(point.x),
                landblock.y() * cells_per_side + whole_cells(point.y)};
    }

    constexpr bool on_map() const {
        constexpr unsigned side = landblocks_per_side * cells_per_side;
        return static_cast<unsigned>(x) < side && static_cast<unsigned>(y) < side;
    }
    /// Only for a cell on the map.
    constexpr CellId id() const { return CellId::in(LandblockId::at(x >> 3, y >> 3), 1 + 8 * (x & 7) + (y & 7)); }

    bool operator==(const LandCoord&) const = default;
};

struct OutdoorPoint {
    CellId cell;
    Vec3 point; // in that cell's landblock
};

/// The land cell under a point of `cell`'s landblock. None if `cell` is not a valid id, or the point is off the map.
inline std::optional<OutdoorPoint> adjust_to_outside(CellId cell, Vec3 point) {
    point.x = std::abs(point.x) < epsilon ? 0 : point.x;
    point.y = std::abs(point.y) < epsilon ? 0 : point.y;
    const LandCoord coord = LandCoord::under(cell.landblock(), point);
    if (!cell.is_valid() || !coord.on_map()) {
        return std::nullopt;
    }
    return OutdoorPoint{coord.id(), point - block_offset(cell, coord.id())};
}

std::optional<Position> adjust_to_outside(const Position& position);

} // namespace sweepscope

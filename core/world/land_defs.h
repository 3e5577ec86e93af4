// The grid of land cells: 255 by 255 landblocks, each of 8 by 8 cells of 24 m.
#pragma once

#include "core/world/position.h"

#include <optional>

namespace sweepscope {

inline constexpr float land_cell_length = 24;
inline constexpr int cells_per_side = 8;
inline constexpr int landblocks_per_side = 255;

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
    static LandCoord under(LandblockId landblock, const Vec3& point);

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
std::optional<OutdoorPoint> adjust_to_outside(CellId cell, Vec3 point);
std::optional<Position> adjust_to_outside(const Position& position);

} // namespace sweepscope

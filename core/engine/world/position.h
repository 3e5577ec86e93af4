// A Position is a cell and a frame whose origin is measured from the south-west corner of that cell's landblock,
// indoors as well as outdoors. World-wide coordinates are never used: a float would resolve only 4 mm.
#pragma once

#include "core/base/ids.h"
#include "core/engine/geometry/frame.h"

#include <string>

namespace sweepscope {

inline constexpr float landblock_length = 192;

/// What to add to a point of landblock `to` to have it in the coordinates of `from`.
inline Vec3 block_offset(LandblockId from, LandblockId to) {
    if (from == to) {
        return zero_vector;
    }
    return {static_cast<float>(to.x() - from.x()) * landblock_length,
            static_cast<float>(to.y() - from.y()) * landblock_length, 0};
}

inline Vec3 block_offset(CellId from, CellId to) {
    return block_offset(from.landblock(), to.landblock());
}

struct Position {
    CellId cell;
    Frame frame;

    /// From this origin to the other's.
    Vec3 get_offset(const Position& other) const {
        return (block_offset(cell, other.cell) + other.frame.origin) - frame.origin;
    }
    /// A point of `other`'s frame, in this landblock.
    Vec3 localtoglobal(const Position& other, const Vec3& point) const {
        const Vec3 global = other.frame.localtoglobal(point);
        return cell.landblock() == other.cell.landblock() ? global : block_offset(cell, other.cell) + global;
    }
    /// A point of `other`'s frame, in this frame.
    Vec3 localtolocal(const Position& other, const Vec3& point) const {
        return frame.globaltolocal(localtoglobal(other, point));
    }
    /// The origin in the coordinates of any landblock.
    Vec3 origin_in(LandblockId landblock) const { return block_offset(landblock, cell.landblock()) + frame.origin; }

    /// Retail's equality, within epsilon.
    bool is_equal(const Position& other) const { return cell == other.cell && frame.is_equal(other.frame); }

    bool operator==(const Position&) const = default;
};

inline float distance(const Position& a, const Position& b) {
    return length(a.get_offset(b));
}

/// "0x40400101 [83.000000 107.500000 94.005000] 1.000000 0.000000 0.000000 0.000000", as @teleloc takes it.
std::string to_string(const Position& position);

} // namespace sweepscope

// The flood spreads from some starts to every spot that the mover can get to, breadth first, and keeps what went wrong.
#pragma once

#include "core/tools/audit/meter.h"
#include "core/tools/audit/walker.h"

namespace sweepscope::audit {

inline constexpr std::size_t flood_spot_limit = 4'000'000;

struct FloodSpot {
    CellId cell;
    Vec3 origin = zero_vector;
    /// The spot from which it was first reached; its own index for a start.
    std::uint32_t parent = 0;
    bool hindered = false;
    /// The mover could be stood there again.
    bool explored = false;
    /// Some move from it ends outside the flood, well or badly.
    bool has_exit = false;

    Position position() const { return {cell, Frame(origin)}; }
};

struct Flood {
    std::vector<FloodSpot> spots;
    /// From one spot to another, in ascending order of the first.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> links;
    /// The moves and looks that went wrong.
    std::vector<MoveResult> faults;
    /// It stopped at the limit.
    bool incomplete = false;
};

/// It stays within the site's landblock. Throws Cancelled.
Flood flood(const Site& site, std::span<const Position> starts, bool with_camera, Meter& meter);

} // namespace sweepscope::audit

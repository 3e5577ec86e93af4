// The flood spreads from some starts to every spot that the mover can get to, breadth first, and keeps what went wrong.
#pragma once

#include "core/audit/meter.h"
#include "core/audit/walker.h"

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
    std::vector<Outcome> faults;
    /// It stopped at the limit.
    bool incomplete = false;
};

/// It stays within the site's landblock. Throws Cancelled.
Flood flood(const Site& site, std::span<const Position> starts, bool with_camera, Meter& meter);

/// Somewhere to stand on every floor, roof, object and stretch of terrain that has room for the mover.
std::vector<Position> find_starts(const Site& site, const Meter& meter);

/// Moves and missiles that are aimed at what the data shows to be open: only those that went wrong.
std::vector<Outcome> try_openings(const Site& site, const Meter& meter);

/// Adds the places that the mover gets into and cannot leave.
void find_traps(const Site& site, const Flood& flooded, Findings& findings);

/// Makes one finding of all the outcomes that show the same fault, or gives an existing finding its scenario.
void report_faults(const Site& site, std::vector<Outcome> faults, Findings& findings);

} // namespace sweepscope::audit

// Where a mover can get to from one place in a landblock, and by which route.
#pragma once

#include "core/tools/audit/audit.h"

namespace sweepscope::audit {

struct Reachability {
    struct Spot {
        CellId cell;
        /// Of the mover's feet.
        Vec3 origin = zero_vector;
        /// The spot before it on the route from the start. The start is first, and is its own.
        std::uint32_t previous = 0;
        /// Metres along that route.
        float distance = 0;
        /// How far apart the spots are round it.
        float spacing = 0;
    };

    LandblockId landblock;
    /// Never empty.
    std::vector<Spot> spots;

    /// The spot that stands for a point of the landblock; null if the mover cannot get there.
    const Spot* spot_at(const Vec3& point) const;

    /// The feet from the start to `spot`.
    std::vector<Vec3> route_to(const Spot& spot) const;
};

/// Throws Error if the mover cannot stand at `start`, and Cancelled.
Reachability find_reachability(const OpenedWorld& world, const Position& start, const AuditSettings& settings,
                               Progress& progress);

} // namespace sweepscope::audit

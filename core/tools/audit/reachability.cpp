#include "core/tools/audit/reachability.h"

#include "core/base/error.h"
#include "core/tools/audit/exploration.h"
#include "core/tools/audit/flood.h"

namespace sweepscope::audit {

const Reachability::Spot* Reachability::spot_at(const Vec3& point) const {
    // Height counts double, so that the floor above is not taken for this one.
    const auto separation = [&](const Spot& spot) { return length((spot.origin - point) * Vec3{1, 1, 2}); };
    const Spot* nearest = nullptr;
    for (const Spot& spot : spots) {
        if (separation(spot) < std::max(spot.spacing, 1.0f) && (!nearest || separation(spot) < separation(*nearest))) {
            nearest = &spot;
        }
    }
    return nearest;
}

std::vector<Vec3> Reachability::route_to(const Spot& spot) const {
    std::vector<Vec3> route{spot.origin};
    for (const Spot* at = &spot; at != spots.data(); at = &spots[at->previous]) {
        route.push_back(spots[at->previous].origin);
    }
    std::ranges::reverse(route);
    return route;
}

Reachability find_reachability(const OpenedWorld& world, const Position& start, const AuditSettings& settings,
                               Progress& progress) {
    const Site site(world, start.cell.landblock(), settings);
    const auto footing = Walker(site).find_footing(start.cell, start.frame.origin + unit_z * (site.radius() / 2));
    if (!footing) {
        fail("the mover cannot stand at {}", to_string(start));
    }
    progress.start(progress_per_landblock);
    Meter meter(progress, progress_per_landblock);

    Reachability reach{site.id};
    for (const FloodSpot& spot : flood(site, {&*footing, 1}, false, meter).spots) {
        const float spacing = spot.hindered ? site.radius() : open_spacing(site, spot.cell);
        if (reach.spots.empty()) {
            reach.spots.push_back(
                {spot.cell, Walker(site).stand(*footing).value().position.frame.origin, 0, 0, spacing});
            continue;
        }
        const Reachability::Spot& previous = reach.spots[spot.parent];
        reach.spots.push_back(
            {spot.cell, spot.origin, spot.parent, previous.distance + length(spot.origin - previous.origin), spacing});
    }
    return reach;
}

} // namespace sweepscope::audit

#include "core/tools/audit/checks.h"
#include "core/tools/audit/faults.h"
#include "core/tools/audit/flood.h"
#include "core/tools/audit/starts.h"
#include "core/tools/audit/traps.h"

namespace sweepscope::audit {

void check_by_sweeping(const Site& site, Meter& meter, Findings& findings) {
    Flood flooded = flood(site, find_starts(site, meter), true, meter);
    std::ranges::move(try_openings(site, meter), std::back_inserter(flooded.faults));
    report_faults(site, std::move(flooded.faults), findings);
    if (flooded.incomplete) {
        const FloodSpot& last = flooded.spots.back();
        findings.push_back(
            {FindingKind::Incomplete, Severity::Warning, last.cell, last.origin,
             fmt::format("The flood stopped at its limit of {} spots in one landblock.", flood_spot_limit)});
    } else {
        find_traps(site, flooded, findings);
    }
    check_doors(site, meter, findings);
}

} // namespace sweepscope::audit

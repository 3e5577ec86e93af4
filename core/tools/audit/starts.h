// Where the flood begins, and the moves that are aimed instead of flooded.
#pragma once

#include "core/tools/audit/meter.h"
#include "core/tools/audit/walker.h"

namespace sweepscope::audit {

/// Somewhere to stand on every floor, roof, object and stretch of terrain that has room for the mover.
std::vector<Position> find_starts(const Site& site, const Meter& meter);

/// Moves and missiles that are aimed at what the data shows to be open: only those that went wrong.
std::vector<MoveResult> try_openings(const Site& site, const Meter& meter);

} // namespace sweepscope::audit

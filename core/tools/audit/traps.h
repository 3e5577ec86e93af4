// A trap is a part of the flood from which no move leads out.
#pragma once

#include "core/tools/audit/flood.h"

namespace sweepscope::audit {

/// Adds the places that the mover gets into and cannot leave.
void find_traps(const Site& site, const Flood& flooded, Findings& findings);

} // namespace sweepscope::audit

// Ports copy from one another, so the bugs that are known are the likeliest. A few of them change an answer so seldom
// that the generator has to look out for the requests that show them.
#pragma once

#include "core/tools/conform/scout.h"

namespace sweepscope::conform {

/// Gives the scout's candidates a feature for each switch that changes their answers, of those that the tally has
/// seldom.
void mark_shown_switches(Scout& scout, const std::shared_ptr<const OpenedWorld>& world, const FeatureCounts& tally);

} // namespace sweepscope::conform

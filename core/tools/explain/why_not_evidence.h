// The events of a trace that bear on one "why not" target, weighed to find the test that got furthest.
#pragma once

#include "core/tools/explain/why_not.h"
#include "core/tools/explain/why_not_target.h"

namespace sweepscope::explain {

/// None if no event of `range` is about the target or anything that it belongs to.
std::optional<GateFinding> furthest_evidence(const Trace& trace, EventRange range, const WhyNotTarget& target);

/// The Decision at `hit` ended the search before the target's turn.
GateFinding answered_first(const Trace& trace, EventIndex hit, const WhyNotTarget& target);

} // namespace sweepscope::explain

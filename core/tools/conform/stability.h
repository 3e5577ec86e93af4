// Another language rounds differently, and that is no bug. So a case is used only if rounding cannot change its answer.
#pragma once

#include "core/tools/conform/dice.h"
#include "core/tools/conform/scout.h"

namespace sweepscope::conform {

/// Retail's answer stays the same, call by call, when every number of the request is nudged by a few units of rounding.
bool is_stable(const Request& request, Scout& scout);

/// The request with each of its numbers moved one unit of rounding up or down, or left as it is.
Request nudged_by_rounding(const Request& request, Dice& dice);

} // namespace sweepscope::conform

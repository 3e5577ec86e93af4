// Variations of a request that reached something rare are the likeliest to reach more.
#pragma once

#include "core/tools/conform/dice.h"
#include "core/tools/conform/scout.h"

namespace sweepscope::conform {

/// If it starts elsewhere than the original does, that is in the cell that it names and clear of what is solid.
bool starts_soundly(const Request& varied, const Request& original, Scout& scout);

/// Proposes a request that is like this one, and for a sweep those that follow from it.
void propose_variation(const Request& request, Scout& scout, Dice& dice);

/// Changes one number of the request until retail's rules decide otherwise, and proposes a request a few millimetres to
/// either side of that point: a step that is just too high, and one that is just low enough.
void propose_threshold(const Request& request, Scout& scout, Dice& dice);

} // namespace sweepscope::conform

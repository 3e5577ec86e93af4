// Placing: finding a legal position at or near the one asked for, as a spawn or a teleport needs.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

bool find_placement_position(Transition& t);

} // namespace sweepscope::inline SWEEP_BUILD

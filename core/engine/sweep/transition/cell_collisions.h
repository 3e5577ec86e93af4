// What a cell answers about the trial. It runs its tests in a fixed order, and the first objection wins.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// An EnvCell tests its restriction, its polygons and its shadow list. A land cell tests its restriction, its terrain,
/// its building and its shadow list.
TransitionState find_collisions(Transition& t, const Cell& cell);

} // namespace sweepscope::inline SWEEP_BUILD

// Terrain is a height field, tested under one point: the lowest of the foot. It has no walls, and ignores the head.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

TransitionState find_terrain_collisions(Transition& t, const LandCell& cell);

} // namespace sweepscope::inline SWEEP_BUILD

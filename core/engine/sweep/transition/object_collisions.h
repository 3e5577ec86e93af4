// What objects answer about the trial: who is exempt, which shapes are asked, and what a hit is recorded as.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// A cell's shadow list, from first to last.
TransitionState find_obj_collisions(Transition& t, const Cell& cell);

/// One object: retail's FindObjCollisions.
TransitionState find_obj_collisions(Transition& t, const Obstacle& obstacle);

TransitionState find_building_collisions(Transition& t, const Obstacle& shell);

} // namespace sweepscope::inline SWEEP_BUILD

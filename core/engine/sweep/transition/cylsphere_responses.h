// What one of an object's cylspheres answers about the trial.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// `cylsphere` is scaled, and in the landblock of check_pos. `frame` is its object's.
TransitionState intersects_cylsphere(Transition& t, const CylSphere& cylsphere, const Frame& frame);

} // namespace sweepscope::inline SWEEP_BUILD

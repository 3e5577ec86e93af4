// Moving: the path is cut into sub-steps no longer than the foot sphere's radius, and each is tried and then judged.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// Bends a sub-step to follow the ground and the last wall, instead of hitting them again. It may lift the trial too.
Vec3 adjust_offset(Transition& t, const Vec3& offset);

/// The path runs from curr_pos, as the transition was initialised, to `end`.
bool find_transitional_position(Transition& t, const Position& end);

} // namespace sweepscope::inline SWEEP_BUILD

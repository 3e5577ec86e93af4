// What one of an object's spheres answers about the trial.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// `sphere` is scaled, and in the landblock of check_pos. Nothing can stand on a creature's.
TransitionState intersects_sphere(Transition& t, const Sphere& sphere, bool of_creature);

} // namespace sweepscope::inline SWEEP_BUILD

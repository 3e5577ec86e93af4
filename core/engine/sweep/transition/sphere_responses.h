// What one of an object's spheres answers about the trial.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// The lands-on-untouched-sphere switch: a landing is pending, and every sphere is asked for one, however far away.
inline bool lands_without_touching(const Transition& t) {
    const SpherePath& path = t.path;
    return t.rules.lands_on_untouched_sphere && path.collide && path.num_sphere == 1 && !path.step_down &&
           !path.check_walkable && path.insert_type != InsertType::Placement && !path.obstruction_ethereal;
}

/// `sphere` is scaled, and in the landblock of check_pos. Nothing can stand on a creature's.
TransitionState intersects_sphere(Transition& t, const Sphere& sphere, bool of_creature);

} // namespace sweepscope::inline SWEEP_BUILD

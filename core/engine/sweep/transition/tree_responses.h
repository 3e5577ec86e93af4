// What the physics tree of a cell or a part answers. A tree is never transformed: the mover is carried into its space.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// One of the trial's spheres in the space of a tree. It comes from check_pos itself, not from the global spheres.
inline Sphere localspace_sphere(const Transition& t, const Position& position, float scale, std::uint32_t sphere) {
    const Sphere& own = t.path.local_sphere[sphere];
    const float shrink = 1 / scale;
    return {position.localtolocal(t.path.check_pos, own.center) * shrink, own.radius * shrink};
}

/// The tree's placement_insert in an initial placement, and otherwise its find_collisions.
/// `position` must stay where it is for the rest of the sweep.
TransitionState find_tree_collisions(Transition& t, const PhysicsTree& tree, const Position& position, float scale);

} // namespace sweepscope::inline SWEEP_BUILD

// Sliding: what is left of a sub-step that meets a wall, an edge or a slope too steep to walk on.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// The foot's own slide round another sphere. It differs from slide_sphere only where the sphere is straight above or
/// below: there it goes by `from_obstacle`, the trial's offset from the sphere, and keeps its normal.
TransitionState slide_round_sphere(Transition& t, const Vec3& normal, const Vec3& from_obstacle);

/// Removes the part of the sub-step that goes into an obstacle, while staying on the ground. `normal` is used as given,
/// and is overwritten when the obstacle squarely faces the ground.
TransitionState slide_sphere(Transition& t, std::uint32_t sphere, Vec3& normal);

/// What a failed step-up falls back on.
TransitionState step_up_slide(Transition& t);

/// The probes found no ground to stand on: the mover is about to leave walkable ground.
AttemptEnd edge_slide(Transition& t, float depth, float least_z);

} // namespace sweepscope::inline SWEEP_BUILD

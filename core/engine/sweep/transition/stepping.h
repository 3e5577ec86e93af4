// Stepping: probes that look for ground below the trial. A step up is such a probe, begun one step height higher.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

struct StepLimits {
    float least_z = 0; // of the ground's normal
    float height = 0;
};

/// The mover's real step height and floor_z on walkable ground; a slip's elsewhere.
StepLimits step_limits(Transition& t, float walking_height);

struct ProbePlan {
    int count = 1;
    float depth = 0;
};

/// A probe deeper than the foot's diameter could pass through a floor, so it is shortened or split.
ProbePlan probe_plan(Transition& t, float height);
bool run_probes(Transition& t, const ProbePlan& plan, float least_z);

/// One probe. A failed one undoes nothing.
bool step_down(Transition& t, float depth, float least_z);

/// What a grounded foot does on running into something: step_up, or else step_up_slide.
TransitionState step_up_or_slide(Transition& t, const Vec3& normal);

/// A sphere can rest on an edge with its centre far out over the drop. Is there ground under its middle?
bool check_walkable(Transition& t, float least_z);

} // namespace sweepscope::inline SWEEP_BUILD

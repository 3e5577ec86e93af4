// Letting a probe look. Only a camera keeps anything in the state.
#pragma once

#include "core/engine/motion/stage.h"
#include "core/model/scenario/scenario.h"

namespace sweepscope {

/// Gives the state a CameraState for each camera of the scenario that lacks one.
void add_cameras(const Scenario& scenario, State& state);

/// `seconds` is the length of the frame. In one of no length a chase camera that has looked before stays as it is.
void look(const Stage& stage, State& state, const Probe& probe, float seconds);

} // namespace sweepscope

// Applying one input to the state.
#pragma once

#include "core/engine/motion/stage.h"
#include "core/model/scenario/cast.h"

namespace sweepscope {

/// The actor must be of the kind that the action needs. A stall is the clock's business, and is passed over.
void apply_input(const Stage& stage, const Cast& cast, State& state, const Input& input);

} // namespace sweepscope

// What each function of a sweep does, in one sentence, for people who have not read the physics code.
#pragma once

#include "core/engine/sweep/calls.h"
#include "core/engine/sweep/sweep_state.h"

namespace sweepscope::explain {

std::string_view help_for(Call call);
std::string_view help_for(TransitionState state);

} // namespace sweepscope::explain

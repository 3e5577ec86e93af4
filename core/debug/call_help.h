// What each function of a sweep does, in one sentence, for people who have not read the physics code.
#pragma once

#include "core/sweep/calls.h"
#include "core/sweep/sweep_state.h"

namespace sweepscope::debug {

std::string_view help_for(Call call);
std::string_view help_for(TransitionState state);

} // namespace sweepscope::debug

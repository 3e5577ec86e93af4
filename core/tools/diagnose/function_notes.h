// A few lines on what retail does in each function, for somebody who is about to compare it with their own.
#pragma once

#include "core/engine/sweep/calls.h"

namespace sweepscope::diagnose {

/// What the function is for, and then the details that ports most often get wrong.
std::string notes_on(Call function);

} // namespace sweepscope::diagnose

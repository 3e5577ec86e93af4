// A tick's result is the worst of its sub-steps', while its explanation tells what came of them all. The two can
// differ.
#pragma once

#include "core/tools/explain/why.h"

namespace sweepscope::explain {

/// Why a tick that is told as `told` counts as `result`. It is empty when they agree.
Sentence result_note(const Trace& trace, const Explanation& told, TransitionState result);

} // namespace sweepscope::explain

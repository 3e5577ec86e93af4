// What happens to a body, a door or a camera outside its sweeps, in words.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

/// Whole sentences. Empty for an event that is routine, or that its sweep's explanation already tells.
Sentence motion_text(const Trace& trace, const MotionEvent& event);

} // namespace sweepscope::explain

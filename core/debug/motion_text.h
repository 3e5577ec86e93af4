// What happens to a body, a door or a camera outside its sweeps, in words.
#pragma once

#include "core/debug/sentence.h"
#include "core/debug/trace.h"

namespace sweepscope::debug {

/// Whole sentences. Empty for an event that is routine, or that its sweep's explanation already tells.
Sentence motion_text(const Trace& trace, const MotionEvent& event);

} // namespace sweepscope::debug

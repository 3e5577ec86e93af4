// Each of the engine's Decisions in words, with its numbers.
#pragma once

#include "core/debug/sentence.h"
#include "core/debug/trace.h"

namespace sweepscope::debug {

/// A clause with no capital and no full stop, for the Decision at `event`.
Sentence decision_text(const Trace& trace, EventIndex event);

} // namespace sweepscope::debug

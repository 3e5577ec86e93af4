// Each of the engine's Decisions in words, with its numbers.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

/// A clause with no capital and no full stop, for the Decision at `event`.
Sentence decision_text(const Trace& trace, EventIndex event);

} // namespace sweepscope::explain

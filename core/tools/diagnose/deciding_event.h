// Where in a sample's trace a what-if makes its difference, and what retail does there.
#pragma once

#include "core/tools/diagnose/sample_runner.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::diagnose {

/// The first moment at which the what-if, forced there alone, gives the sample's answer or else changes it. If none
/// does, it is the first moment at which it applies. Its events are counted as the sample's trace counts them.
std::optional<Passage> deciding_passage(SampleRunner& runner, const SweepSample& sample, const WhatIf& what_if);

/// The entry of the call that the passage is in, or the test of its polygon.
EventIndex event_of(const Trace& trace, const Passage& passage);

/// "In retail, the head sphere runs into polygon 3 of cell 0x40400100", for the rule that goes with the passage.
explain::Sentence retail_at(const Trace& trace, const Passage& passage);

} // namespace sweepscope::diagnose

// Where a record first parts from the engine's answer, as far as the record shows. It states facts and guesses nothing.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/captures/record.h"

namespace sweepscope::captures {

struct Difference {
    /// The first call that differs if the record has calls, else the first sub-step, else the first key of the answer.
    explain::Sentence sentence;
    /// In the engine's trace: the call that the sentence names, or else where `element` was met. It may be no_event.
    EventIndex event = no_event;
    /// The polygon or object that the sentence names; none if it names nothing.
    Element element;
};

/// `trace` is the engine's own of a reading that it does not reproduce.
Difference find_difference(const Reading& reading, const Trace& trace);

} // namespace sweepscope::captures

// Where a record first parts from the engine's answer, as far as the record shows. It states facts and guesses nothing.
#pragma once

#include "core/tools/captures/trial.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::captures {

struct Difference {
    /// The first call that differs if the record has calls, else the first sub-step, else the first key of the answer.
    explain::Sentence sentence;
    /// In the engine's trace: the call that the sentence names, or else where `element` was met. It may be no_event.
    EventIndex event = no_event;
    /// For grouping records: "a call of step_up", "a sub-step" or a key. Empty if the record shows too little.
    std::string kind;
    /// The polygon or object that the sentence names; none if it names nothing.
    Element element;
};

/// `trial` is one that the referee does not reproduce.
Difference find_difference(Referee& referee, const Trial& trial);

} // namespace sweepscope::captures

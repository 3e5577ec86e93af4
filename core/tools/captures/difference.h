// Where a record first parts from the engine's answer, as far as the record shows. It states facts and guesses nothing.
#pragma once

#include "core/tools/captures/trial.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::captures {

struct Difference {
    /// The first call that differs if the record has calls, else the first sub-step, else the first key of the answer.
    explain::Sentence sentence;
    /// That place in the engine's trace; no_event if the record does not show one.
    EventIndex event = no_event;
    /// For grouping records: "a call of step_up", "a sub-step" or a key. Empty if the record shows too little.
    std::string kind;
};

/// `trial` is one that the referee does not reproduce.
Difference find_difference(Referee& referee, const Trial& trial);

} // namespace sweepscope::captures

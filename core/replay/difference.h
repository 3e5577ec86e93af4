// Where a record first parts from the engine's answer, as far as the record shows. It states facts and guesses nothing.
#pragma once

#include "core/debug/sentence.h"
#include "core/replay/trial.h"

namespace sweepscope::replay {

struct Difference {
    /// The first call that differs if the record has calls, else the first sub-step, else the first key of the answer.
    debug::Sentence sentence;
    /// That place in the engine's trace; no_event if the record does not show one.
    debug::EventIndex event = debug::no_event;
    /// For grouping records: "a call of step_up", "a sub-step" or a key. Empty if the record shows too little.
    std::string kind;
};

/// `trial` is one that the referee does not reproduce.
Difference find_difference(Referee& referee, const Trial& trial);

} // namespace sweepscope::replay

// Two traces of the same move under different rules, and the first call at which they part.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

struct Parting {
    /// From 1; 0 if they part before any sub-step.
    std::size_t sub_step = 0;
    /// Where each trace does what the other does not; no_event for a trace that has no such place.
    std::array<EventIndex, 2> events{no_event, no_event};
    /// What one met and the other did not; none if they differ in another way.
    Element element;
    /// Says what one met, and why the other did not.
    Sentence sentence;
};

/// None if every sub-step ends alike. A test that only one of them makes is no parting unless it changes something.
/// Each is called by the name of its rules.
std::optional<Parting> first_parting(const World& world, const Trace& first, const Trace& second);

} // namespace sweepscope::explain

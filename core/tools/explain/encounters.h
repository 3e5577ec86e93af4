// The story of one sub-step, sorted out of its events: each thing that the mover met, and what came of it.
#pragma once

#include "core/model/trace/trace.h"

namespace sweepscope::explain {

/// Its members are events, and no_event where there is none.
struct Encounter {
    /// The Decision that began it.
    EventIndex cause = no_event;
    /// The entry of the step_up that it provoked, or the Decision that it is too high to try one.
    EventIndex step_up = no_event;
    /// At an edge: the entry of the failed step_down that says most about the ground ahead.
    EventIndex probe = no_event;
    /// The Decision that ended it: a slide, a landing or a forgiveness.
    EventIndex response = no_event;
};

struct SubStepStory {
    EventRange range;
    std::vector<Encounter> encounters;
    /// The Decisions about the mover's own trial, in order. Those of probes and confirmations are left out.
    std::vector<EventIndex> decisions;
    /// The entry of the step_down that found the ground, if one did.
    EventIndex ground_probe = no_event;
};

SubStepStory read_story(const Trace& trace, EventRange range);

/// The last of `events` that is a Decision with one of these reasons; no_event if there is none.
EventIndex last_decision(const Trace& trace, std::span<const EventIndex> events, std::initializer_list<Reason> reasons);
/// The same, among all the events of a range.
EventIndex last_decision(const Trace& trace, EventRange range, std::initializer_list<Reason> reasons);

/// The Decision with which the step_down or step_up entered at `entry` ended.
EventIndex probe_ending(const Trace& trace, EventIndex entry);

} // namespace sweepscope::explain

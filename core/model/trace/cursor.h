// The Cursor is the one place in a run that the view and every panel show, and these are the ways to move it in a
// trace.
#pragma once

#include "core/model/trace/trace.h"

namespace sweepscope {

struct Cursor {
    int tick = 0;
    /// A body or a probe.
    ObjectId mover;
    /// no_event stands for the tick as a whole, as it ended.
    EventIndex event = no_event;

    bool operator==(const Cursor&) const = default;
};

/// The event whose state is shown for a cursor's `event`: the last one for the tick as a whole. no_event only if the
/// trace is empty.
EventIndex shown_event(const Trace& trace, EventIndex event);

/// The number, from 1, of the sub-step or placement try that is running at an event or last ran; 0 before the first.
std::size_t sub_step_number(const Trace& trace, EventIndex event);

enum class Direction : std::uint8_t { Forwards, Backwards };

enum class Stride : std::uint8_t {
    Into,    // the very next event, be it a BSP node or a polygon test
    Over,    // the next event of the same call, or its end
    Out,     // the end of the call that the event is in
    SubStep, // the end of the next sub-step
};

/// Where one step leads; none if it leaves the trace. From no_event a step either way enters the trace: forwards at its
/// start, and backwards at its end.
std::optional<EventIndex> step(const Trace& trace, EventIndex from, Stride stride, Direction direction);

} // namespace sweepscope

#include "core/model/trace/cursor.h"

#include <algorithm>

namespace sweepscope {
namespace {

std::optional<EventIndex> adjacent(const Trace& trace, EventIndex from, Direction direction) {
    if (direction == Direction::Forwards) {
        return from + 1 < trace.size() ? std::optional(from + 1) : std::nullopt;
    }
    return from > 0 ? std::optional(from - 1) : std::nullopt;
}

EventIndex far_end(const Trace& trace, EventIndex event, Direction direction) {
    const EventRange range = trace.extent(event);
    return direction == Direction::Forwards ? range.end - 1 : range.begin;
}

/// A call is passed in one step, and the cursor rests on its far end, where its effect or its cause shows.
std::optional<EventIndex> step_over(const Trace& trace, EventIndex from, Direction direction) {
    if (const EventIndex end = far_end(trace, from, direction); end != from) {
        return end;
    }
    const std::optional<EventIndex> next = adjacent(trace, from, direction);
    return next ? std::optional(far_end(trace, *next, direction)) : std::nullopt;
}

std::optional<EventIndex> step_out(const Trace& trace, EventIndex from, Direction direction) {
    const EventIndex caller = trace.events[from].parent;
    return caller == no_event ? step_over(trace, from, direction) : far_end(trace, caller, direction);
}

std::optional<EventIndex> step_by_sub_step(const Trace& trace, EventIndex from, Direction direction) {
    std::optional<EventIndex> earlier;
    for (const TracedSweep& sweep : trace.sweeps) {
        for (const EventIndex entry : sweep.sub_steps) {
            const EventIndex end = trace.extent(entry).end - 1;
            if (direction == Direction::Forwards && (from == no_event || end > from)) {
                return end;
            }
            if (direction == Direction::Backwards && end < from) {
                earlier = end;
            }
        }
    }
    return earlier;
}

} // namespace

EventIndex shown_event(const Trace& trace, EventIndex event) {
    return trace.events.empty() ? no_event : std::min(event, trace.size() - 1);
}

std::size_t sub_step_number(const Trace& trace, EventIndex event) {
    const std::vector<EventIndex>& entries = trace.sweep_at(event).sub_steps;
    return static_cast<std::size_t>(std::ranges::upper_bound(entries, event) - entries.begin());
}

std::optional<EventIndex> step(const Trace& trace, EventIndex from, Stride stride, Direction direction) {
    if (trace.events.empty()) {
        return std::nullopt;
    }
    if (stride == Stride::SubStep) {
        return step_by_sub_step(trace, from, direction);
    }
    if (from >= trace.size()) {
        return direction == Direction::Forwards ? 0 : trace.size() - 1;
    }
    if (stride == Stride::Into) {
        return adjacent(trace, from, direction);
    }
    return stride == Stride::Over ? step_over(trace, from, direction) : step_out(trace, from, direction);
}

} // namespace sweepscope

// What breakpoints mean, and the search for the next one in either direction through a run.
#pragma once

#include "core/base/progress.h"
#include "core/model/scenario/breakpoint.h"
#include "core/model/trace/cursor.h"

namespace sweepscope {
class Run;
} // namespace sweepscope

namespace sweepscope::explain {

/// "step_up returns false". `names` supplies the labels of objects.
std::string describe(const Breakpoint& breakpoint, const Trace& names);

/// The events at which it stops in a trace, in order, whether or not it is enabled.
std::vector<EventIndex> stops_in(const Trace& trace, const Breakpoint& breakpoint);

struct Stop {
    Cursor cursor;
    /// Into the breakpoints that were searched for.
    std::size_t breakpoint = 0;
};

/// The nearest stop of an enabled breakpoint beyond `from`. Within a tick, actors come in the timeline's order. From a
/// tick as a whole, the search begins inside that tick.
std::optional<Stop> find_stop(const Run& run, std::span<const Breakpoint> breakpoints, const Cursor& from,
                              Direction direction, Progress* progress = nullptr);

} // namespace sweepscope::explain

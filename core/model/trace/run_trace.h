// Traces of a run. None is stored: each is replayed from the nearest checkpoint when somebody asks for it.
#pragma once

#include "core/base/progress.h"
#include "core/model/trace/trace.h"

#include <functional>

namespace sweepscope {
class Run;
} // namespace sweepscope

namespace sweepscope {

/// What one mover or probe did in one tick. The tick is clamped to the run's. An Error of the replay is kept in the
/// trace.
Trace trace_tick(const Run& run, int tick, ObjectId actor);

struct TraceScan {
    int first = 0;
    int last = 0;
    /// Movers, probes or doors.
    std::vector<ObjectId> actors;
    /// Without this a trace has no `objects`, and labels only for what it names, which is much cheaper among many
    /// spawns.
    bool with_objects = false;
};

/// Gives `visit` the trace of each actor in each tick, in order, until it returns false. Advances `progress` by one a
/// tick.
void scan_traces(const Run& run, const TraceScan& scan, const std::function<bool(Trace&)>& visit,
                 Progress* progress = nullptr);

} // namespace sweepscope

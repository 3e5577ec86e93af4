// Derived is all that the window computes from a scenario and a cursor. It is made on a worker thread.
#pragma once

#include "core/model/scenario/run.h"
#include "core/model/scenario/world_files.h"
#include "core/model/trace/cursor.h"

namespace sweepscope {

struct Derived {
    std::shared_ptr<const Run> run;
    /// Taken before the run's world was read.
    WorldStamp stamp;
    std::shared_ptr<const Run> comparison;
    /// In range for the run and the trace.
    Cursor cursor;
    std::shared_ptr<const State> state;
    std::shared_ptr<const Trace> trace;
    std::shared_ptr<const Trace> comparison_trace;
    /// What the user should be told went wrong on the way.
    std::string problem;
};

/// When the files of a world that is open already are read again.
enum class Reread : std::uint8_t { Never, IfChanged, Always };

struct DeriveRequest {
    /// Null to keep the previous run.
    std::shared_ptr<const Scenario> scenario;
    std::optional<Rules> comparison_rules;
    /// None to choose a tick worth looking at.
    std::optional<Cursor> cursor;
    /// A scenario with another world source counts as IfChanged at least.
    Reread reread = Reread::Never;
};

/// Whatever `previous` has that still holds is reused. Throws Error if the world cannot be opened. A scenario that
/// cannot be run gives a run of its bare world and a `problem`, so that the user can mend it.
Derived derive(const DeriveRequest& request, const Derived& previous, Progress& progress);

} // namespace sweepscope

// Why a scenario's recorded paths part from its run.
#pragma once

#include "core/tools/history/hypothesis.h"
#include "core/tools/history/path_comparison.h"

namespace sweepscope::history {

struct PathCause {
    /// It has no records.
    diagnose::Cause cause;
    /// The scenario's rules with its switches.
    Rules rules;
    /// The first tick that it is about.
    Tick tick = 0;
};

/// First what gets furthest along the paths, and its alternatives. Whatever that leaves unexplained is a last cause,
/// whose confidence is Unknown. Empty if no path parts. It uses every core.
std::vector<PathCause> diagnose_paths(const Run& run, const PathComparison& comparison, Progress& progress);

/// "run-rate-ignored, a known bug in GetRunRate."
std::string headline(const PathCause& found);

} // namespace sweepscope::history

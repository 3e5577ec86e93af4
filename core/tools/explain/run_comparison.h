// Two runs of one scenario under different rules, and the first tick, sub-step and call at which they part.
#pragma once

#include "core/base/progress.h"
#include "core/tools/explain/comparison.h"

namespace sweepscope {
class Run;
} // namespace sweepscope

namespace sweepscope::explain {

struct RunParting {
    /// Of the first actor that differs, in the first tick in which one does.
    std::array<Trace, 2> traces;
    Parting parting;

    int tick() const { return traces[0].tick; }
    ObjectId actor() const { return traces[0].actor; }
};

/// None if every mover and probe is in the same place, with the same result, in every tick that both runs have.
std::optional<RunParting> first_parting(const Run& first, const Run& second, Progress* progress = nullptr);

/// What to say of two runs that never part. One of them may have ended early, in an error.
std::string sameness_text(const Run& first, const Run& second);

} // namespace sweepscope::explain

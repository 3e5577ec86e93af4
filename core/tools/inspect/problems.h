// The problems list: what could not be loaded as stated, each with a place to go to.
#pragma once

#include "core/tools/inspect/destination.h"

namespace sweepscope::inspect {

struct ListedProblem {
    /// Its label says what is at fault. It has no element and no position for a problem with a file.
    Destination place;
    std::string message;
};

/// Those of the landblocks and of their instances, `others` that were met in drawing them, and the files' warnings.
/// None is listed twice.
std::vector<ListedProblem> list_problems(const Level& level, std::span<const LandblockId> landblocks,
                                         std::span<const Problem> others, std::span<const std::string> warnings,
                                         Progress& progress);

} // namespace sweepscope::inspect

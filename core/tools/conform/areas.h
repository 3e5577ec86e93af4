// A TargetArea is some of the things in one landblock and scene that movers are sent at.
#pragma once

#include "core/tools/conform/generator.h"
#include "core/tools/conform/landmarks.h"

namespace sweepscope::conform {

struct TargetArea {
    Surroundings surroundings;
    /// Never empty.
    std::vector<LandmarkSort> sorts;
    /// The creatures that stand in and round the landblock, as movers.
    std::vector<Mover> natives;
};

/// The shares of their sorts add up to 1. A landblock with a large share is cut into several, so that threads can
/// divide it. Throws Error if the recipe names a landblock that the world lacks, and Cancelled.
std::vector<TargetArea> choose_areas(const std::shared_ptr<const OpenedWorld>& world, const CaseRecipe& recipe,
                                     Progress& progress);

} // namespace sweepscope::conform

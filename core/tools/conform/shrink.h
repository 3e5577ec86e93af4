// Shrinking makes a failing case as plain as it can be while the engine still fails on it in the same way.
#pragma once

#include "core/tools/conform/engine.h"

namespace sweepscope::conform {

/// Stable cases that are each simpler than this one in one respect, the largest gain first: fewer sub-steps, less
/// starting state, fewer spawns, one sphere, round numbers.
std::vector<Case> simpler_cases(const Case& original, RequestRunner& runner);

struct FailingCase {
    Case example;
    Reply reply;
};

using StillFails = std::function<bool(const Case&, const Reply&)>;

/// Throws Cancelled.
FailingCase shrink(FailingCase failing, const StillFails& still_fails, Engine& engine, RequestRunner& runner,
                   Progress& progress);

} // namespace sweepscope::conform

// Judging a run's expectations.
#pragma once

#include "core/model/scenario/run.h"

namespace sweepscope {

/// In the order of the expectations. One fails if it has a flaw, or is about a tick that was not run or a probe that
/// did not look.
std::vector<Failure> judge(const Run& run, Progress* progress = nullptr);

} // namespace sweepscope

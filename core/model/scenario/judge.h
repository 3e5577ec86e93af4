// Judging a run's expectations.
#pragma once

#include "core/model/scenario/run.h"

namespace sweepscope {

/// In the order of the expectations. One about a tick that was not run, or a probe that did not look, fails.
std::vector<Failure> judge(const Run& run, Progress* progress = nullptr);

} // namespace sweepscope

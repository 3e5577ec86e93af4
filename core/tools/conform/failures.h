// An engine's crashes, hangs and unusable answers, gathered into faults.
#pragma once

#include "core/tools/conform/conformance.h"

namespace sweepscope::conform {

/// One for each way in which it failed, with the rule of retail's that those cases have in common if there is one.
std::vector<EngineFault> failure_faults(const Conformance& run, Engine& engine, RequestRunner& runner,
                                        Progress& progress);

} // namespace sweepscope::conform

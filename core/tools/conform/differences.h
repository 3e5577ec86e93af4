// From the cases that differ to their causes. Unlike a capture, a live engine can be asked more where there is doubt.
#pragma once

#include "core/tools/conform/conformance.h"

namespace sweepscope::conform {

/// Gives `run` a fault for each cause, with a shrunk case, and counts the cases that were aimed.
void explain_differences(Conformance& run, Engine& engine, const std::shared_ptr<const OpenedWorld>& world,
                         const Rules& rules, Progress& progress);

} // namespace sweepscope::conform

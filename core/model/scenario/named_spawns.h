// A scenario's inputs and expectations may name spawns that only its scene or its world SQL supplies.
#pragma once

#include "core/model/scenario/run.h"

namespace sweepscope {

/// Copies into `edited` each spawn of `run` that it names, and that its new scene or SQL no longer supplies.
/// Throws Error if the new scenes file cannot be read.
void keep_named_spawns(Scenario& edited, const Run& run);

} // namespace sweepscope

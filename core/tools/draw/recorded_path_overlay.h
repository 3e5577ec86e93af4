// Another engine's paths, drawn beside the run: its bodies at the cursor's tick, and where they were before and after.
#pragma once

#include "core/model/scenario/recorded_paths.h"
#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

/// `focus` is the mover that is labelled. The body of another is drawn only where it is not the run's.
Overlay recorded_path_overlay(const Run& run, const TimedPaths& recorded, Tick tick, ObjectId focus);

} // namespace sweepscope::draw

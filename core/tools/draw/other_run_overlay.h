// The second of two runs, drawn beside the first: its bodies at the cursor's tick, and their trails.
#pragma once

#include "core/model/scenario/run.h"
#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

/// `focus` is the actor that is labelled. Others are drawn only where they differ from `first`.
Overlay other_run_overlay(const Run& first, const Run& other, Tick tick, ObjectId focus);

} // namespace sweepscope::draw

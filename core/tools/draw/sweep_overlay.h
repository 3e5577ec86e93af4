// A trace as it stands at one event, drawn: the spheres, the paths wanted and taken, what was hit, and the normals.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

/// With no_event it shows the whole tick, and the spheres where they met whatever decided it.
Overlay sweep_overlay(const Trace& trace, WorldView& view, EventIndex event);

/// Only the spheres at check_pos and what they met, in one colour, for the second of two runs.
Overlay other_sweep_overlay(const Trace& trace, WorldView& view, EventIndex event, Color colour);

} // namespace sweepscope::draw

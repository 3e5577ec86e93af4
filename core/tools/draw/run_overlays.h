// What the view shows of a run besides its bodies: trails, probes, the server's positions and overlaps.
#pragma once

#include "core/model/scenario/run.h"
#include "core/model/trace/cursor.h"
#include "core/tools/draw/shapes.h"

namespace sweepscope::draw {

/// The way that each mover came, in the colour of each tick's result. The cursor's also has the way still to go.
void add_trails(Overlay& overlay, const Run& run, const Cursor& cursor);

/// Each sweep and placement with where it ended, and each camera's pivot, sought eye and eye.
void add_probes(Overlay& overlay, const Run& run, const State& state, const Cursor& cursor);

/// Each spot that a placement tried, and where it ended. The debugger draws what was in its way.
void add_placement_tries(Overlay& overlay, const Trace& trace);

/// Where the server last said that each remote is, and a ring round each mover that overlaps another.
void add_crowd(Overlay& overlay, const Run& run, const State& state, ObjectId cursor_mover);

} // namespace sweepscope::draw

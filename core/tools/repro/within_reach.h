// What a request could touch in any engine. A faulty engine can meet things that retail never looks at, so a repro of
// its fault needs them.
#pragma once

#include "core/tools/repro/touched_parts.h"

namespace sweepscope::repro {

/// In the landblock of the request's start.
Box reach_of(const Request& request);

/// The obstacle, or else its origin, is in a box that is given in `landblock`.
bool is_within(const Obstacle& obstacle, const Box& box, LandblockId landblock);

/// Adds the cells, buildings, statics and spawns within its reach.
void add_within_reach(TouchedParts& footprint, WorldView& view, const DynamicObjects& objects, const Request& request);

} // namespace sweepscope::repro

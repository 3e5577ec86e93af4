// A scenario may give a position as map coordinates, whose cell and height only its world can tell.
#pragma once

#include "core/model/scenario/scenario.h"

#include <array>

namespace sweepscope {

/// Where a probe starts, and where it is aimed. Each is null if it has no such position.
std::array<Position*, 2> places_in(Probe& probe);

/// With every position where Go To would put it. Throws an Error with the JSON path of one where the world has nothing.
Scenario with_places_settled(const World& world, Scenario scenario);

} // namespace sweepscope

// A scenario may give a position as map coordinates, whose cell and height only its world can tell.
#pragma once

#include "core/model/scenario/scenario.h"

namespace sweepscope {

/// With every position where Go To would put it. Throws an Error with the JSON path of one where the world has nothing.
Scenario with_places_settled(const World& world, Scenario scenario);

} // namespace sweepscope

// Builds a Landblock from its records. World caches the result.
#pragma once

#include "core/engine/world/landblock.h"

namespace sweepscope {

class World;

std::shared_ptr<const Landblock> load_landblock(const World& world, LandblockId id);

} // namespace sweepscope

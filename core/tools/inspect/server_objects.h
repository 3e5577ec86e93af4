// The level's spawns as the world SQL knows them.
#pragma once

#include "core/formats/content/server_spawns.h"
#include "core/tools/inspect/level.h"

namespace sweepscope::inspect {

/// Placed and checked. None if the level has no SQL, or no such instance.
std::optional<formats::ServerSpawn> find_server_spawn(const Level& level, ObjectId guid);

} // namespace sweepscope::inspect

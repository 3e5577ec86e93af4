// The level's spawns as the world SQL knows them, and the SQL for those that the user has moved.
#pragma once

#include "core/formats/content/server_spawns.h"
#include "core/tools/inspect/level.h"

#include <chrono>

namespace sweepscope::inspect {

/// Placed. None if the level has no SQL, or no such instance is in the landblock of its guid or of its object.
std::optional<formats::ServerSpawn> find_server_spawn(const Level& level, ObjectId guid);

struct MovedInstance {
    ObjectId guid;
    Position position;
};

/// SQL that deletes each by its guid, and inserts it at its new position with its links. Those that are not instances
/// of the level's SQL are left out; throws Error if none is.
std::string moved_instances_sql(const Level& level, std::span<const MovedInstance> moved, std::chrono::sys_seconds now);

} // namespace sweepscope::inspect

// Where a server's enter_world puts a spawn, and what is wrong with the position that was stated for it.
#pragma once

#include "core/engine/motion/stage.h"
#include "core/formats/content/spawn_fault.h"

namespace sweepscope::formats {

struct SpawnPlacement {
    /// None if it has no physics object, or there is no room for it.
    std::optional<Position> placed;
    std::vector<SpawnFault> faults;
};

struct SpawnPlacementOptions {
    /// It takes its cell with no collision test.
    bool forced = false;
    /// Its row gives cell number 0, so its land cell was worked out and cannot be wrong.
    bool cell_implied = false;
    /// ACE discards a spawn that ends in another landblock, but not a player.
    bool may_leave_landblock = false;
};

/// It slides away from the stage's objects, and must not be one of them. Only its cell is checked if its Setup is 0.
/// Never throws for bad data.
SpawnPlacement place_spawn(const Stage& stage, const Spawn& spawn, const SpawnPlacementOptions& options = {});

/// The same for an object that is already made, such as a player.
SpawnPlacement place_object(const Stage& stage, const Object& object, const SpawnPlacementOptions& options = {});

/// More than settling onto the floor lies between them: another cell, or over 2 cm.
bool noticeably_moved(const Position& stated, const Position& placed);

} // namespace sweepscope::formats

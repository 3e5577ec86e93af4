// Questions about a placed spawn that are answered by sweeping round it. The spawn itself is never in the way.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope::formats {

/// Where a body comes to rest if it is dropped at the request's spot. It slides clear of walls if the request allows
/// that. None if there is no ground within 300 m.
std::optional<Position> resting_place(Sweeper& sweeper, const DynamicObjects& objects, PlacementRequest drop);
/// A spawn is dropped as a small sphere at its origin: its own shapes may well reach into the wall behind it.
PlacementRequest drop_of(ObjectId spawn, const Position& at);

/// A door neither closes nor leaves an opening if it stands in no doorway.
struct DoorFit {
    /// It stands between two walls, and reaches both.
    bool closes = false;
    /// If it does not close its doorway, a clause that says how: "leaves 0.9 m of ... open".
    std::optional<std::string> opening;
    /// In the door's own frame, if it is off to one side.
    std::optional<Vec3> to_middle;
};

DoorFit fit_of_door(const Stage& stage, const Spawn& door);
/// The door, moved sideways to the middle between the walls on either side of it. None if there are no such walls.
std::optional<Position> centred_in_doorway(const Stage& stage, const Spawn& door);

} // namespace sweepscope::formats

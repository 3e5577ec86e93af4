// A door is a spawn that swings through its motion table's link, whose hooks make it ethereal or solid.
#pragma once

#include "core/base/ids.h"
#include "core/engine/world/physics_state.h"

#include <optional>

namespace sweepscope {

struct Stage;

struct Door {
    ObjectId id;
    /// With none, it switches at once.
    DatId motion_table;
    PhysicsState state;
    /// The state that it is in, or is swinging into.
    bool open = false;
    /// What it was last told. A swing is finished before the next begins.
    bool wanted_open = false;
    /// Seconds into the swing; none at rest.
    std::optional<double> swing_time;
    /// It has swung, so its parts no longer stand as the spawn's did.
    bool has_swung = false;
    /// It is waiting to turn solid.
    bool check_ethereal = false;
    double update_time = 0;

    bool operator==(const Door&) const = default;
};

/// Retries turning solid, and plays the swing up to the stage's time.
void update_door(const Stage& stage, Door& door);

/// The server's SetState: the bits are written with no test.
void set_state(const Stage& stage, Door& door, PhysicsState state);

/// Gives the door's object the state and the pose that `door` says it has.
void show_door(const Stage& stage, const Door& door);

} // namespace sweepscope

// A Spawn is a server's object as a file states it. Doors, chests and creatures are in no dat.
#pragma once

#include "core/engine/world/object.h"

#include <string>

namespace sweepscope {

class World;

/// What a file may give as the scale of a spawn or a mover.
inline constexpr double least_scale = 0.001;
inline constexpr double most_scale = 1000;

struct Spawn {
    ObjectId id;
    std::string name;
    DatId setup;
    Position position;
    float scale = 1;
    /// HasPhysicsBSP is worked out from the parts, whatever this says.
    PhysicsState state = default_physics_state;
    WeenieFlags weenie;
    /// Its parts take the resting_pose of `motion_table`, or of the Setup's defaults, instead of the placement pose.
    /// If it starts out Ethereal, it is a door that stands open.
    bool animated = false;
    DatId motion_table;

    bool operator==(const Spawn&) const = default;
};

/// The object at its stated position. Throws Error if its model is missing or damaged.
Object make_object(const World& world, const Spawn& spawn);

} // namespace sweepscope

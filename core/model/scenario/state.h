// The state is all that a tick changes. It is a copyable value.
#pragma once

#include "core/base/lookup.h"
#include "core/engine/motion/camera.h"
#include "core/engine/motion/door.h"
#include "core/engine/world/dynamic_objects.h"
#include "core/model/scenario/tick_number.h"

namespace sweepscope {

struct CameraState {
    ObjectId id;
    CameraAim aim;
    /// None until it has looked.
    std::optional<CameraView> view;

    bool operator==(const CameraState&) const = default;
};

/// The part of the state that holds no pointers. Each list is in id order.
struct Actors {
    /// The last tick that was run.
    Tick tick = 0;
    double now = 0;
    /// When physics last ran.
    double physics_time = 0;
    std::vector<Body> bodies;
    /// The spawns that an input has named so far.
    std::vector<Door> doors;
    std::vector<CameraState> cameras;

    /// Each is null if there is none.
    const Body* find_body(ObjectId id) const { return find_sorted(bodies, id, &Body::id); }
    const Door* find_door(ObjectId id) const { return find_sorted(doors, id, &Door::id); }
    const CameraState* find_camera(ObjectId id) const { return find_sorted(cameras, id, &CameraState::id); }

    bool operator==(const Actors&) const = default;
};

struct State : Actors {
    /// The spawns and the movers, with their ordered shadow lists.
    DynamicObjects objects;

    /// Two states are equal when their snapshots are, even if they come from two openings of a world.
    bool operator==(const State& other) const;
};

struct BodyShadow {
    ObjectId body;
    CellId cell;
    /// How many bodies come before it in that cell's list. Spawns come before them all.
    std::uint32_t rank = 0;

    bool operator==(const BodyShadow&) const = default;
};

/// A state without its geometry. With its scenario it gives the state back, bit for bit.
struct Snapshot : Actors {
    /// By body, and then in the order of its cell list.
    std::vector<BodyShadow> shadows;

    bool operator==(const Snapshot&) const = default;
};

Snapshot snapshot(const State& state);

/// Is this spawn open, or opening? One that no input has named is open when it is Ethereal.
bool is_door_open(const State& state, ObjectId spawn);

} // namespace sweepscope

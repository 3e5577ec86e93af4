// An input is something done to a mover, a spawn or a camera at the start of a tick.
#pragma once

#include "core/engine/motion/camera.h"
#include "core/model/scenario/tick_number.h"

namespace sweepscope {

namespace input {

/// The keys that are held from now on.
struct Hold {
    Keys keys;
    /// For a remote: the speed of the server's RunForward, which becomes its run rate.
    std::optional<float> run_rate;

    bool operator==(const Hold&) const = default;
};

/// A jump with no charging.
struct Jump {
    float extent = 1;

    bool operator==(const Jump&) const = default;
};

struct Face {
    float heading = 0;

    bool operator==(const Face&) const = default;
};

struct SetVelocity {
    Vec3 velocity = zero_vector;

    bool operator==(const SetVelocity&) const = default;
};

struct Teleport {
    Position position;

    bool operator==(const Teleport&) const = default;
};

/// For a mover or a spawn.
struct SetState {
    PhysicsState state;

    bool operator==(const SetState&) const = default;
};

/// For any spawn.
struct MoveDoor {
    bool open = true;

    bool operator==(const MoveDoor&) const = default;
};

struct ServerPosition {
    Position position;
    bool has_contact = true;
    bool keep_heading = false;
    /// Without `stamps` the message is the newest, and this says whether its teleport stamp is new too.
    bool teleport = false;
    std::optional<Stamps> stamps;

    bool operator==(const ServerPosition&) const = default;
};

struct StickTo {
    ObjectId target;

    bool operator==(const StickTo&) const = default;
};

/// For a chase camera.
struct Aim {
    CameraAim aim;

    bool operator==(const Aim&) const = default;
};

/// The frame takes this much longer. It has no actor.
struct Stall {
    double seconds = 0;

    bool operator==(const Stall&) const = default;
};

} // namespace input

using Action = std::variant<input::Hold, input::Jump, input::Face, input::SetVelocity, input::Teleport, input::SetState,
                            input::MoveDoor, input::ServerPosition, input::StickTo, input::Aim, input::Stall>;

struct Input {
    Tick tick = 1;
    ObjectId actor;
    Action action;

    bool operator==(const Input&) const = default;
};

/// "hold Forward | Run", "open the door".
std::string describe(const Action& action);

} // namespace sweepscope

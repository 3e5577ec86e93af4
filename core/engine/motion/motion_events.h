// What happens to a body, a door or a camera around its sweeps, with the reasons and the numbers that decided it.
// Lengths are in metres, and times in seconds.
#pragma once

#include "core/engine/motion/body.h"

#include <variant>

namespace sweepscope {

enum class SkipReason : std::uint8_t {
    Frozen,
    NoCell,
    OutOfRange,  // value: the distance to the local player; limit: the activity radius
    Asleep,      // Active is clear: it came to rest and has no locomotion, or it is Static
    TimeDropped, // value: the time since its last update; limit: the most that is simulated
    TooSoon,     // value: the time since physics last ran; limit: the least that it waits
};

/// The body is not updated in this tick.
struct UpdateSkipped {
    SkipReason reason = SkipReason::Frozen;
    float value = 0;
    float limit = 0;

    bool operator==(const UpdateSkipped&) const = default;
};

/// What had the last word on the offset. Velocity comes on top of it.
enum class Drive : std::uint8_t { None, RootMotion, CatchUp, Sticky, SyntheticVelocity };

/// Once in each quantum: where the body wants to go.
struct MoveProposed {
    float quantum = 0;
    Position from;
    Position candidate;
    Drive drive = Drive::None;
    Vec3 driven = zero_vector;   // the drive's share of the move, in world axes
    Vec3 velocity = zero_vector; // after integration

    bool operator==(const MoveProposed&) const = default;
};

/// The body moves by an animation that leads from one motion to another, and so not at its steady speed.
struct LinkPlayed {
    /// No key asks for the move: it is coming to rest. Otherwise it is getting under way.
    bool coasting = false;

    bool operator==(const LinkPlayed&) const = default;
};

enum class NoMoveReason : std::uint8_t {
    NoSpheres,   // no sweep: such an object only turns
    NotMoved,    // no sweep: the candidate is within epsilon of the origin
    SweepFailed, // find_valid_position returned false, so nothing but the rotation is taken
};

struct MoveNotMade {
    NoMoveReason reason = NoMoveReason::NotMoved;

    bool operator==(const MoveNotMade&) const = default;
};

/// A sweep or a placement was committed.
struct MoveCommitted {
    Position from;
    Position to;
    TransientState before;
    TransientState after;
    Contact contact; // valid when `after` has Contact
    int stationary_fall = 0;

    bool operator==(const MoveCommitted&) const = default;
};

/// It ended in no cell, and has left the world.
struct BodyLost {
    Position at;

    bool operator==(const BodyLost&) const = default;
};

enum class VelocityCause : std::uint8_t {
    Clamped,        // to 50 m/s
    TooSlow,        // below 0.25 m/s, so it is zeroed
    Killed,         // by the sweep's kill_velocity
    Bounced,        // off `normal`
    Inelastic,      // it stops dead at `normal`
    StationaryFall, // it has fallen twice without getting anywhere
    LeftGround,     // root motion, and any jump, became a real velocity
    DeadLanding,    // by the no-landing-bounce switch
};

struct VelocityChanged {
    VelocityCause cause = VelocityCause::Bounced;
    Vec3 before = zero_vector;
    Vec3 after = zero_vector;
    Vec3 normal = zero_vector;

    bool operator==(const VelocityChanged&) const = default;
};

/// A new touch, of the kind that retail tells game objects of.
struct CollisionReported {
    ObjectId object; // 0 for the environment
    bool missile_spent = false;

    bool operator==(const CollisionReported&) const = default;
};

struct Jumped {
    float extent = 0;
    float height = 0;
    float speed = 0; // upwards
    int stamina = 0;

    bool operator==(const Jumped&) const = default;
};

enum class JumpRefusal : std::uint8_t {
    Airborne,
    TooSteep,     // value: the contact's normal z; limit: floor_z
    Overburdened, // value: the burden; limit: 2
    Constrained,  // value: the travel since the server's last position; limit: the most allowed
    Posture,
    NoLocomotion,
};

struct JumpRefused {
    JumpRefusal reason = JumpRefusal::Airborne;
    float value = 0;
    float limit = 0;

    bool operator==(const JumpRefused&) const = default;
};

enum class SetPositionResult : std::uint8_t { OK, GeneralFailure, NoValidPosition, NoCell, Collided };

/// What a sweep or a placement is for.
enum class Purpose : std::uint8_t { Move, EnterWorld, Teleport, Blip, Camera, DoorOverlap, Probe };

/// The outcome of SetPosition.
struct Placed {
    Purpose purpose = Purpose::EnterWorld;
    SetPositionResult result = SetPositionResult::OK;
    Position asked;
    Position at; // where the body is now
    /// It was put there with no test.
    bool forced = false;

    bool operator==(const Placed&) const = default;
};

enum class DoorChange : std::uint8_t {
    BeganOpening,
    BeganClosing,
    Opened, // the swing has ended
    Closed,
    TurnedEthereal,
    TurnedSolid,
    HeldEthereal, // `holder` stands in it; reported in every tick until it leaves
};

struct DoorChanged {
    DoorChange change = DoorChange::BeganOpening;
    /// The animation frame whose hook did it; none if no hook did.
    std::optional<int> frame;
    ObjectId holder;

    bool operator==(const DoorChanged&) const = default;
};

/// `position` is the server's, or the queue's node, unless stated.
enum class RemoteChange : std::uint8_t {
    // A position is received.
    IgnoredStale,    // value: its stamp; limit: the one held
    IgnoredAirborne, // it has no contact
    IgnoredStuck,    // remote-hard-snap drops it while the body is stuck to `other`
    Queued,          // value: the distance from the body; count: the nodes now queued
    QueuedTooFar,    // value: the distance; limit: the blip distance. It blips in this tick
    AlreadyThere,    // value: the distance; limit: 0.05
    PlacedFarAway,   // value: the distance to the local player; limit: 96
    Teleported,
    Snapped, // a switch wrote it straight into the body; value: the distance
    Leashed, // the local player is only constrained to it; value: the distance

    // Catching up.
    CatchingUp,      // value: the distance left; limit: the speed; count: the nodes queued
    WaitsForContact, // there is no catching up in the air; value: the distance
    Arrived,         // value: the distance left
    JudgementPassed, // value: the progress over five ticks; limit: the least that passes
    JudgementFailed, // the same; count: the failures so far
    Blipped,         // value: the distance; count: the failures. The placement follows
    MovedUnswept,    // by remote-no-sweep; position: where it now is

    // Sticking and the leash.
    Sticking,    // to `other`; value: the gap; limit: the reach of one tick
    Unstuck,     // from `other`
    Constrained, // the leash shortened its move; value: the travel; limit: the most
};

struct RemoteChanged {
    RemoteChange change = RemoteChange::Queued;
    Position position;
    float value = 0;
    float limit = 0;
    int count = 0;
    ObjectId other;

    bool operator==(const RemoteChanged&) const = default;
};

enum class EyePlacement : std::uint8_t {
    Swept,     // the eye is where the sweep ended
    Unclipped, // the sweep failed, so the eye is at the sought position
    AtPlayer,  // there is no cell for the player or the sought position
};

/// The outcome of update_viewer.
struct CameraView {
    Position pivot;
    Position sought;
    /// Its +y is the line of sight.
    Position eye;
    bool in_cell = false;
    /// From the sought position to the eye.
    float pulled_in = 0;
    EyePlacement placement = EyePlacement::Swept;

    bool operator==(const CameraView&) const = default;
};

using MotionEvent =
    std::variant<UpdateSkipped, MoveProposed, MoveNotMade, MoveCommitted, BodyLost, VelocityChanged, CollisionReported,
                 Jumped, JumpRefused, Placed, DoorChanged, RemoteChanged, CameraView, LinkPlayed>;

std::span<const Named<EyePlacement>> names_of(EyePlacement);

} // namespace sweepscope

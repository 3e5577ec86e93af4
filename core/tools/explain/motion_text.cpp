#include "core/tools/explain/motion_text.h"

#include "core/base/overloaded.h"
#include "core/tools/explain/phrases.h"

namespace sweepscope::explain {
namespace {

std::string speed_text(float speed) {
    return format_number(speed, 2) + " m/s";
}

Sentence skip_text(const UpdateSkipped& skip) {
    switch (skip.reason) {
    case SkipReason::Frozen:
        return "Not updated: it is Frozen.";
    case SkipReason::NoCell:
        return "Not updated: it is in no cell.";
    case SkipReason::OutOfRange:
        return say("Not updated: it is over {} from the local player.", metres(skip.limit));
    case SkipReason::Asleep:
        return "At rest: it is not Active, so it is not updated.";
    case SkipReason::TimeDropped:
        return say("Not updated: {} s have passed, and anything over {} s is dropped.", format_number(skip.value),
                   format_number(skip.limit));
    case SkipReason::TooSoon:
        break;
    }
    return say("Not updated: physics waits until {} s have passed.", format_number(skip.limit));
}

Sentence no_move_text(const MoveNotMade& still) {
    if (still.reason == NoMoveReason::NoSpheres) {
        return "Did not move: its Setup has no spheres, so it can only turn.";
    }
    return still.reason == NoMoveReason::NotMoved ? "Did not move, so no sweep was made." : "";
}

Sentence velocity_text(const VelocityChanged& change) {
    if (nearly_equal(change.before, change.after)) {
        return {};
    }
    const std::string before = speed_text(length(change.before));
    switch (change.cause) {
    case VelocityCause::Clamped:
        return say("Its speed is capped at {}.", speed_text(length(change.after)));
    case VelocityCause::Killed:
    case VelocityCause::StationaryFall:
        return say("Its speed of {} is set to zero.", before);
    case VelocityCause::Bounced:
        return say("It hits at {} and bounces off at {}.", speed_text(-dot(change.before, change.normal)),
                   speed_text(dot(change.after, change.normal)));
    case VelocityCause::Inelastic:
        return say("It is Inelastic, so it stops dead from {}.", before);
    case VelocityCause::DeadLanding:
        return "Under no-landing-bounce it does not bounce.";
    case VelocityCause::TooSlow:
    case VelocityCause::LeftGround:
        break;
    }
    return {};
}

Sentence jump_refusal_text(const JumpRefused& refusal) {
    switch (refusal.reason) {
    case JumpRefusal::Airborne:
        return "it is in the air";
    case JumpRefusal::TooSteep:
        return say("the ground slopes {}, steeper than the walkable {}", slope(refusal.value), slope(refusal.limit));
    case JumpRefusal::Overburdened:
        return say("its burden is {}, and must be below {}", format_number(refusal.value),
                   format_number(refusal.limit));
    case JumpRefusal::Constrained:
        return say("it has gone {} with no word from the server, and the limit is {}", metres(refusal.value),
                   metres(refusal.limit));
    case JumpRefusal::Posture:
        return "it is not standing upright";
    case JumpRefusal::NoLocomotion:
        break;
    }
    return "only a creature can jump";
}

Sentence placed_text(const Placed& placed) {
    if (placed.forced) {
        return say("Forced into {} with no collision test.", link(placed.at.cell));
    }
    return placed.result == SetPositionResult::NoCell ? "The spot is in no cell, so it stays where it was." : "";
}

Sentence door_text(const Trace& trace, const DoorChanged& door) {
    const std::string frame = door.frame ? fmt::format(", at frame {} of its animation", *door.frame) : "";
    switch (door.change) {
    case DoorChange::BeganOpening:
        return "Began to open.";
    case DoorChange::BeganClosing:
        return "Began to close.";
    case DoorChange::Opened:
        return "Finished opening.";
    case DoorChange::Closed:
        return "Finished closing.";
    case DoorChange::TurnedEthereal:
        return say("Turned ethereal{}.", frame);
    case DoorChange::TurnedSolid:
        return say("Turned solid{}.", frame);
    case DoorChange::HeldEthereal:
        break;
    }
    return say("Still ethereal: {} stands in it.", link(trace, Element::of(door.holder)));
}

Sentence remote_text(const Trace& trace, const RemoteChanged& remote) {
    const std::string value = metres(remote.value);
    const std::string limit = metres(remote.limit);
    switch (remote.change) {
    case RemoteChange::IgnoredStale:
        return say("A server position is ignored: its stamp, {}, is not newer than {}.", format_number(remote.value),
                   format_number(remote.limit));
    case RemoteChange::IgnoredAirborne:
        return "A server position is ignored: it has no contact, so the remote flies on by itself.";
    case RemoteChange::IgnoredStuck:
        return "Under remote-hard-snap a server position is dropped, since the remote is stuck to its target.";
    case RemoteChange::QueuedTooFar:
        return say("The server's position is {} away, over the {} that it would walk.", value, limit);
    case RemoteChange::PlacedFarAway:
        return say("It is {} from the local player, over {}, so it is put straight at the server's position.", value,
                   limit);
    case RemoteChange::Teleported:
        return "Teleported by the server.";
    case RemoteChange::Snapped:
        return say("Snapped {} to the server's position with no collision test, which retail never does.", value);
    case RemoteChange::WaitsForContact:
        return say("It is {} from the server's position, and cannot catch up while in the air.", value);
    case RemoteChange::JudgementFailed:
        return say("It gained {} in five ticks, short of the {} needed (failure {}).", value, limit,
                   std::to_string(remote.count));
    case RemoteChange::Blipped:
        return say("Blipped: it gives up walking the last {} to the server's position, and is placed there.", value);
    case RemoteChange::MovedUnswept:
        return "Moved with no sweep, under remote-no-sweep.";
    case RemoteChange::Unstuck:
        return say("It is no longer stuck to {}.", link(trace, Element::of(remote.other)));
    case RemoteChange::Constrained:
        return say("Slowed by its leash: it has gone {} with no word from the server, and stops at {}.", value, limit);
    default:
        return {};
    }
}

Sentence link_text(const LinkPlayed& link) {
    return link.coasting ? "It is coasting: no key is held, but the animation that stops it is still playing."
                         : "It is ramping up: the animation that leads into its walk or run is still playing.";
}

Sentence camera_text(const CameraView& view) {
    if (view.placement == EyePlacement::Unclipped) {
        return "The camera's sweep failed, so the eye goes where it sought to, unclipped.";
    }
    return view.placement == EyePlacement::AtPlayer ? "The camera has no cell to be in, so the eye is at the player."
                                                    : "";
}

} // namespace

Sentence motion_text(const Trace& trace, const MotionEvent& event) {
    return std::visit(
        Overloaded{
            [](const UpdateSkipped& skip) { return skip_text(skip); },
            [](const MoveNotMade& still) { return no_move_text(still); },
            [](const BodyLost&) { return Sentence("It is lost, and will not be updated again."); },
            [](const VelocityChanged& change) { return velocity_text(change); },
            [](const CollisionReported& hit) { return Sentence(hit.missile_spent ? "The missile is spent." : ""); },
            [](const Jumped& jump) {
                return say("Jumped at {}, enough for {} (extent {}).", speed_text(jump.speed), metres(jump.height),
                           format_number(jump.extent));
            },
            [](const JumpRefused& refusal) { return say("Could not jump: {}.", jump_refusal_text(refusal)); },
            [](const Placed& placed) { return placed_text(placed); },
            [&](const DoorChanged& door) { return door_text(trace, door); },
            [&](const RemoteChanged& remote) { return remote_text(trace, remote); },
            [](const CameraView& view) { return camera_text(view); },
            [](const LinkPlayed& link) { return link_text(link); },
            [](const auto&) { return Sentence(); },
        },
        event);
}

} // namespace sweepscope::explain

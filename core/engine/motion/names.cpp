#include "core/engine/motion/motion_events.h"

namespace sweepscope {

std::span<const Named<Key>> names_of(Key) {
    using enum Key;
    static constexpr auto names = std::to_array<Named<Key>>({{Forward, "Forward"},
                                                             {Backward, "Backward"},
                                                             {StepLeft, "StepLeft"},
                                                             {StepRight, "StepRight"},
                                                             {TurnLeft, "TurnLeft"},
                                                             {TurnRight, "TurnRight"},
                                                             {Run, "Run"},
                                                             {Jump, "Jump"}});
    return names;
}

std::span<const Named<TransientFlag>> names_of(TransientFlag) {
    using enum TransientFlag;
    static constexpr auto names = std::to_array<Named<TransientFlag>>({{Contact, "Contact"},
                                                                       {OnWalkable, "OnWalkable"},
                                                                       {Sliding, "Sliding"},
                                                                       {WaterContact, "WaterContact"},
                                                                       {StationaryFall, "StationaryFall"},
                                                                       {StationaryStop, "StationaryStop"},
                                                                       {StationaryStuck, "StationaryStuck"},
                                                                       {Active, "Active"}});
    return names;
}

std::span<const Named<SkipReason>> names_of(SkipReason) {
    using enum SkipReason;
    static constexpr auto names = std::to_array<Named<SkipReason>>({{Frozen, "Frozen"},
                                                                    {NoCell, "NoCell"},
                                                                    {OutOfRange, "OutOfRange"},
                                                                    {Asleep, "Asleep"},
                                                                    {TimeDropped, "TimeDropped"},
                                                                    {TooSoon, "TooSoon"}});
    return names;
}

std::span<const Named<Drive>> names_of(Drive) {
    using enum Drive;
    static constexpr auto names = std::to_array<Named<Drive>>({{None, "None"},
                                                               {RootMotion, "RootMotion"},
                                                               {CatchUp, "CatchUp"},
                                                               {Sticky, "Sticky"},
                                                               {SyntheticVelocity, "SyntheticVelocity"}});
    return names;
}

std::span<const Named<NoMoveReason>> names_of(NoMoveReason) {
    using enum NoMoveReason;
    static constexpr auto names = std::to_array<Named<NoMoveReason>>(
        {{NoSpheres, "NoSpheres"}, {NotMoved, "NotMoved"}, {SweepFailed, "SweepFailed"}});
    return names;
}

std::span<const Named<VelocityCause>> names_of(VelocityCause) {
    using enum VelocityCause;
    static constexpr auto names = std::to_array<Named<VelocityCause>>({{Clamped, "Clamped"},
                                                                       {TooSlow, "TooSlow"},
                                                                       {Killed, "Killed"},
                                                                       {Bounced, "Bounced"},
                                                                       {Inelastic, "Inelastic"},
                                                                       {StationaryFall, "StationaryFall"},
                                                                       {LeftGround, "LeftGround"},
                                                                       {DeadLanding, "DeadLanding"}});
    return names;
}

std::span<const Named<JumpRefusal>> names_of(JumpRefusal) {
    using enum JumpRefusal;
    static constexpr auto names = std::to_array<Named<JumpRefusal>>({{Airborne, "Airborne"},
                                                                     {TooSteep, "TooSteep"},
                                                                     {Overburdened, "Overburdened"},
                                                                     {Constrained, "Constrained"},
                                                                     {Posture, "Posture"},
                                                                     {NoLocomotion, "NoLocomotion"}});
    return names;
}

std::span<const Named<SetPositionResult>> names_of(SetPositionResult) {
    using enum SetPositionResult;
    static constexpr auto names = std::to_array<Named<SetPositionResult>>({{OK, "OK"},
                                                                           {GeneralFailure, "GeneralFailure"},
                                                                           {NoValidPosition, "NoValidPosition"},
                                                                           {NoCell, "NoCell"},
                                                                           {Collided, "Collided"}});
    return names;
}

std::span<const Named<Purpose>> names_of(Purpose) {
    using enum Purpose;
    static constexpr auto names = std::to_array<Named<Purpose>>({{Move, "Move"},
                                                                 {EnterWorld, "EnterWorld"},
                                                                 {Teleport, "Teleport"},
                                                                 {Blip, "Blip"},
                                                                 {Camera, "Camera"},
                                                                 {DoorOverlap, "DoorOverlap"},
                                                                 {Probe, "Probe"}});
    return names;
}

std::span<const Named<DoorChange>> names_of(DoorChange) {
    using enum DoorChange;
    static constexpr auto names = std::to_array<Named<DoorChange>>({{BeganOpening, "BeganOpening"},
                                                                    {BeganClosing, "BeganClosing"},
                                                                    {Opened, "Opened"},
                                                                    {Closed, "Closed"},
                                                                    {TurnedEthereal, "TurnedEthereal"},
                                                                    {TurnedSolid, "TurnedSolid"},
                                                                    {HeldEthereal, "HeldEthereal"}});
    return names;
}

std::span<const Named<RemoteChange>> names_of(RemoteChange) {
    using enum RemoteChange;
    static constexpr auto names = std::to_array<Named<RemoteChange>>({{IgnoredStale, "IgnoredStale"},
                                                                      {IgnoredAirborne, "IgnoredAirborne"},
                                                                      {IgnoredStuck, "IgnoredStuck"},
                                                                      {Queued, "Queued"},
                                                                      {QueuedTooFar, "QueuedTooFar"},
                                                                      {AlreadyThere, "AlreadyThere"},
                                                                      {PlacedFarAway, "PlacedFarAway"},
                                                                      {Teleported, "Teleported"},
                                                                      {Snapped, "Snapped"},
                                                                      {Leashed, "Leashed"},
                                                                      {CatchingUp, "CatchingUp"},
                                                                      {WaitsForContact, "WaitsForContact"},
                                                                      {Arrived, "Arrived"},
                                                                      {JudgementPassed, "JudgementPassed"},
                                                                      {JudgementFailed, "JudgementFailed"},
                                                                      {Blipped, "Blipped"},
                                                                      {MovedUnswept, "MovedUnswept"},
                                                                      {Sticking, "Sticking"},
                                                                      {Unstuck, "Unstuck"},
                                                                      {Constrained, "Constrained"}});
    return names;
}

std::span<const Named<EyePlacement>> names_of(EyePlacement) {
    using enum EyePlacement;
    static constexpr auto names =
        std::to_array<Named<EyePlacement>>({{Swept, "Swept"}, {Unclipped, "Unclipped"}, {AtPlayer, "AtPlayer"}});
    return names;
}

} // namespace sweepscope

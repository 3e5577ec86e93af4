// A Lever is a place where a what-if can change what the sweep does: a test that it makes, a step that it takes, or a
// number or vector that it uses. The engine names each one where it stands, and does nothing else about it.
#pragma once

#include "core/engine/sweep/mover.h"

#include <bit>

namespace sweepscope {

enum class Lever : std::uint8_t {
    // Tests of the mover's flags, each at its flag's bit.
    Contact,
    OnWalkable,
    IsViewer,
    PathClipped,
    FreeRotate,
    PerfectClip = 6,
    IsImpenetrable,
    IsPlayer,
    EdgeSlide,
    IgnoreCreatures,
    IsPK,
    IsPKLite,

    // The rest of the mover.
    HasHead,
    IsMissile,
    HasGravity,
    MoverScale,
    FootRadius,
    HeadRadius,
    FootHeight,
    HeadHeight,
    StepUpHeight,
    StepDownHeight,
    FloorZ,
    LandingZ,

    // Every call: whether it is made, what it returns, and what it finds when it begins.
    MakesCall,
    CallResult,
    KeepsContactPlane,
    KeepsLastKnownPlane,
    KeepsCollisionNormal,
    KeepsSlidingNormal,

    // The elementary operations, in whichever call uses them.
    Shift,
    SavesCheckPos,
    RestoresCheckPos,
    DropsContact,
    SetsContactPlane,
    ContactPlaneHeight,
    ContactIsWater,
    SetsLastKnownPlane,
    SetsCollisionNormal,
    CollisionNormal,
    NormalisesCollisionNormal,
    SetsSlidingNormal,
    LevelsSlidingNormal,
    NormalisesSlidingNormal,
    ReportsEnvironment,
    ReportsObject,

    // Moving.
    StartsWithContact,
    StartsWithLastKnown,
    StartsWithSliding,
    SubStepLength,
    SubStepCount,
    LastStride,
    PressesOnWall,
    FollowsCrease,
    FollowsGround,
    LeavesGround,
    FootIsSunk,
    DividesBySlope,
    NothingLeft,
    Turns,
    ClearsSlidingNormal,
    AcceptsSubStep,
    NearLastGround,
    MadeProgress,
    FallLimit,
    ForgetsLastKnown,
    EndsAtFall,

    // Inserting.
    Attempts,
    AttemptIsFinal,
    TestsOtherCell,
    EntersCell,
    FloodRadius,
    LandingPending,
    LandsBesideGround,
    AnswersBackTouch,
    StepsOnBackTouch,
    LooksForGround,

    // Stepping and sliding.
    SlipStep,
    SplitsProbe,
    ProbeDepth,
    ProbeCount,
    WithinProbe,
    GroundTooSteep,
    MiddleOverGround,
    SupportRadius,
    HasCrease,
    SlidesOnContact,
    NormalisesCrease,
    KeptSlide,
    SlideTooShort,
    LeastSlide,
    FacesWithGround,
    CliffAhead,
    MovesFromCliff,
    FollowsEdge,
    SeeksEdge,
    EdgeFacesAway,

    // Cells and terrain.
    BarrierAdmits,
    OpenSea,
    WaterDepth,
    Clearance,
    TerrainCarries,
    ViewerStaysUnder,

    // Objects.
    ObjectPlace,
    IsEthereal,
    IsStatic,
    IsCreature,
    IgnoresCollisions,
    ViewerPassesCreature,
    EtherealInProbe,
    PlayersPass,
    MissileExempt,
    ReachesBounds,

    // Spheres and cylspheres.
    ShapeRadius,
    ShapeHeight,
    ShapeBase,
    ShapeScale,
    FootOverlaps,
    HeadOverlaps,
    IsGrounded,
    LowEnoughToStep,
    FlatEnoughToRest,
    TurnsStepNormal,

    // Physics trees.
    TouchesPolygon,
    RadiusInTree,
    TreeScale,
    TurnsNormal,
    ClipTime,
    RunsIntoFace,
    NotesBackTouch,
    CenterCounts,

    // Placing.
    SearchReach,
    SearchSpacing,
    ForgetsFailedSpot,
    SettlesOnGround,

    Count,
};

constexpr Lever lever_of(MoverFlag flag) {
    return static_cast<Lever>(std::countr_zero(static_cast<unsigned>(flag)));
}

} // namespace sweepscope

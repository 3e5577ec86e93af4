// A Decision is the engine saying which rule it has just applied, to what, and with which numbers.
#pragma once

#include "core/engine/geometry/vector.h"
#include "core/engine/world/element.h"

namespace sweepscope {

/// Each comment says what the Decision's `value`, `limit` and `normal` hold. Lengths are in metres.
enum class Reason : std::uint8_t {
    // find_transitional_position and adjust_offset.
    NoMovement,            // there are no sub-steps, and nothing is tested
    BentAlongWall,         // normal: the sliding normal; value: the length left; limit: the nominal length
    BentAlongCrease,       // the same, along the line where wall and ground meet
    BentAlongGround,       // normal: the contact plane's; value and limit as above. Not reported on level ground
    FootLifted,            // value: how far a foot sunk into its contact plane was raised
    CancelledByWall,       // the sliding normal (normal) left nothing of the sub-step (limit), which ends the sweep
    TooShortToMove,        // the sub-step (value) is shorter than epsilon (limit), which ends the sweep
    EndedByFirstHit,       // a PathClipped mover has a collision normal (normal)
    EndedByStationaryFall, // value: the count

    // validate_transition.
    Refused,         // the mover stays where it was
    VelocityKilled,  // kill_velocity; also after a failed landing
    ContactRegained, // the last known plane (normal) is value from the foot's centre, which is within limit
    StationaryFall,  // value: the new count
    FloorInvented,   // the count reached 3, so the mover is given a level floor

    // Cells.
    Untested,           // the trial is in no cell, so nothing is tested
    NoCell,             // the trial is in no cell, which refuses it
    EnteredCell,        // the foot's centre is now in this cell
    LeftAllCells,       // no cell holds the foot's centre, and the mover goes on without one
    ProbeLeftAllCells,  // the same during a step-down, which refuses it
    OffTheMap,          //
    RestrictionUnknown, // the cell is restricted by an object that has not been spawned
    RestrictionRefused, // the restriction object does not admit the mover; normal: the barrier's, outdoors
    SkippedByRules,     // a switch keeps this cell's building and shadow list, or this part, from being tested

    // Terrain. normal: the triangle's.
    NotOverCell,        // the foot's low point is over neither triangle
    OpenSea,            // the whole landblock is water, which is a wall
    Wading,             // value: the depth that the mover sinks by
    AboveTerrain,       // value: the clearance
    OnTerrain,          // value: the clearance, within epsilon
    TerrainTooSteep,    // sunk into ground that cannot carry it; value: normal z; limit: floor_z
    LiftedOntoTerrain,  // value: the lift
    ViewerUnderTerrain, // a camera that began indoors may stay below the ground

    // Objects that are passed over, or whose hit does not count.
    EtherealAndIgnored,   // it has Ethereal and IgnoreCollisions
    ViewerPassesCreature, //
    EtherealInProbe,      // an ethereal object is no ground
    PlayersPass,          // neither is impenetrable, and they are not both PK or both PK-lite
    MissileExempt,        // it is a missile, or the mover is one that ignores it
    NoShapes,             //
    OutsideBounds,        // value: the gap to the part's root sphere
    ForgivenEthereal,     // it is touched and recorded, but does not block
    ForgivenCreature,     // the same, for a mover with IgnoreCreatures

    // What a polygon, a sphere, a cylsphere or the terrain answers. `sphere` says which of the mover's met it.
    Missed,         // a round shape; value: the gap
    Overlaps,       // in a placement, a confirmation or an ethereal test; normal: the polygon's, if there is one
    CenterInSolid,  // the same, with the centre inside a solid leaf
    Supports,       // check_walkable found ground under the foot's middle
    Settled,        // backed up onto it; normal: the contact's; value: how far
    RanInto,        // a grounded mover meets it; normal: the polygon's, or from a round shape towards the mover
    TouchedBack,    // overlaps a polygon (normal) while moving along it or away
    TooHighToStep,  // value: the lift needed; limit: the step-up height
    Touchdown,      // an airborne foot meets it, so a landing is pending; normal
    Struck,         // an airborne head, or a PathClipped mover, meets it and is refused; normal
    ClippedToTouch, // a PerfectClip mover is moved back to the point of touch; normal; value: how far
    ClipFailed,     // no point of touch was found, so the sub-step is refused
    OutOfReach,     // backing up onto it takes more than the probe has; value: the lift; limit: the most there is
    NotGround,      // a round shape is too steep here to rest on; value: normal z; limit: walkable_allowance
    NotStandable,   // nothing can stand on a creature's spheres
    HeadIgnored,    // only the head of a PathClipped mover overlaps a round shape
    NoDirection,    // the response needs a direction, and the mover is on the shape's axis or has not moved
    PushedOut,      // a placement was pushed off it; normal; value: how far
    StuckInSolid,   // twenty pushes did not free the placement

    // Landing, in transitional_insert. The element is what the foot touched down on.
    Landed,             // normal: the contact's
    LandingOnNoGround,  // it gave no contact plane; normal: that of the touch
    LandingUnsupported, // there is no ground under the foot's middle
    LandingBlocked,     // the spot overlaps something
    AnswersBackTouch,   // the touch of TouchedBack is dealt with now; normal: the polygon's, reversed
    OutOfAttempts,      // value: the number made

    // How a step_down probe ends, inside a step_up too.
    GroundFound,       // normal: the contact's; value: the rise from where the probe was asked for, negative downwards
    ProbeRefused,      // its insert was not OK
    NoGround,          // limit: the depth of the probe
    GroundTooSteep,    // normal; value: normal z; limit: the least allowed
    GroundUnsupported, // there is no ground under the foot's middle
    GroundBlocked,     // ground was found, but standing there overlaps something

    // edge_slide and what it calls.
    WalkedOff,        // the mover lacks OnWalkable or EdgeSlide, or has ground that it cannot use, and goes on
    NoEdgeFound,      // there is no ground ahead, and no polygon whose edge could be followed
    EdgeNotCrossed,   // the foot's centre is still over the polygon
    AtEdge,           // the polygon's edge is made a wall; normal
    TurnedByCliff,    // normal: the new collision normal; value: the steep plane's normal z; limit: the least allowed
    CliffNoDirection, // the steep plane is parallel to the last known one

    // slide_sphere. normal: the obstacle's.
    SlidAlongGround,  // along the line where obstacle and ground meet; value: the length kept; limit: that of the move
    SlidAlongSurface, // the obstacle is parallel to the ground, or there is no ground; value and limit as above
    SlideTooShort,    // value: the length that would be kept; limit: the least allowed
    SlideOpposed,     // the obstacle faces the ground squarely, as a ceiling does
    SlideHalved,      // there is no normal, so half of the move is undone

    // Placing.
    SlidingNotAllowed, // the spot is taken, and no other may be tried
    NoRoom,            // value: the spots tried; limit: the reach of the search
    PlacedInAir,       // limit: the step-down height within which no ground was found
};

inline constexpr Reason last_reason = Reason::PlacedInAir;

struct ReasonTraits {
    /// The mover met something that counts: a wall, an obstacle or a landing, but not the ground that it walks on.
    bool hit = false;
    /// It is part of ordinary walking, so it is no news.
    bool routine = false;
    /// It can change the outcome, so two sweeps that differ in it have parted.
    bool telling = false;
};

std::span<const Named<Reason>> names_of(Reason);
ReasonTraits traits_of(Reason reason);
/// The reason as a clause. A name in braces, such as {element} or {value}, stands for a field of the Decision.
std::string_view pattern_of(Reason reason);

struct Decision {
    Reason reason = Reason::NoMovement;
    /// The polygon, triangle, shape, part, object or cell that it is about; none if it is about the mover alone.
    Element element;
    /// In world axes.
    Vec3 normal = zero_vector;
    float value = 0;
    float limit = 0;
    /// 0 is the foot and 1 the head.
    std::uint8_t sphere = 0;

    bool operator==(const Decision&) const = default;
};

} // namespace sweepscope

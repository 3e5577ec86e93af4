// The Traits of a moment are what is true of a sweep when it comes to a lever. A what-if can be limited by any of them.
#pragma once

#include "core/engine/sweep/intervention.h"

namespace sweepscope::what_if {

enum class Circumstance : std::uint8_t {
    // The mover.
    OnGround,
    OnWalkable,
    Camera,
    PathClipped,
    Player,
    Missile,
    TwoSpheres,
    ScaledMover,
    Indoors,
    OnSlope,
    Rising,
    Falling,
    // The stage of the sweep.
    Probing,
    SteppingUp,
    Confirming,
    Landing,
    SeekingSupport,
    AtEdge,
    LaterSubStep,
    Repeated,
    OtherCell,
    HasContactPlane,
    HasLastKnownPlane,
    HasCollisionNormal,
    // What is under test.
    Head,
    Room,
    LandCell,
    Shell,
    Static,
    Scenery,
    Spawn,
    Creature,
    Ethereal,
    ScaledObject,
    RoundShape,
    OtherLandblock,

    Count,
};

/// A circumstance, the function that made the innermost call, or the rule that this call has just applied.
using Trait = std::variant<Circumstance, Call, Reason>;

inline constexpr std::size_t trait_count = 256;
using Traits = std::bitset<trait_count>;

std::size_t bit_of(const Trait& trait);
Trait trait_at(std::size_t bit);

Traits traits_of(const Moment& moment);

/// What the innermost call that is about anything is about.
Element subject_of(const Moment& moment);

} // namespace sweepscope::what_if

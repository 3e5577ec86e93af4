// The flag sets that describe an object: the state word that a server sends, and what the game object behind it is.
#pragma once

#include "core/base/names.h"

#include <cstdint>

namespace sweepscope {

enum class PhysicsFlag : std::uint32_t {
    Static = 0x1,
    Ethereal = 0x4,
    ReportCollisions = 0x8,
    IgnoreCollisions = 0x10,
    NoDraw = 0x20,
    Missile = 0x40,
    Pushable = 0x80,
    AlignPath = 0x100,
    PathClipped = 0x200,
    Gravity = 0x400,
    LightingOn = 0x800,
    ParticleEmitter = 0x1000,
    Hidden = 0x4000,
    ScriptedCollision = 0x8000,
    HasPhysicsBSP = 0x10000,
    Inelastic = 0x20000,
    HasDefaultAnim = 0x40000,
    HasDefaultScript = 0x80000,
    Cloaked = 0x100000,
    ReportCollisionsAsEnvironment = 0x200000,
    EdgeSlide = 0x400000,
    Sledding = 0x800000,
    Frozen = 0x1000000,
};

using PhysicsState = Flags<PhysicsFlag>;

inline constexpr PhysicsState default_physics_state{PhysicsFlag::ReportCollisions, PhysicsFlag::Gravity,
                                                    PhysicsFlag::LightingOn, PhysicsFlag::EdgeSlide};

/// What physics asks of a weenie, the game object behind a spawn. A player is a creature too.
enum class WeenieFlag : std::uint8_t {
    Creature = 0x1,
    Player = 0x2,
    PK = 0x4,
    PKLite = 0x8,
    Impenetrable = 0x10,
    BypassesRestrictions = 0x20,
    AdmitsEveryone = 0x40, // as the restriction object of a cell
};

using WeenieFlags = Flags<WeenieFlag>;

inline constexpr WeenieFlags creature_weenie{WeenieFlag::Creature};
inline constexpr WeenieFlags player_weenie{WeenieFlag::Creature, WeenieFlag::Player};

std::span<const Named<PhysicsFlag>> names_of(PhysicsFlag);
std::span<const Named<WeenieFlag>> names_of(WeenieFlag);

} // namespace sweepscope

// What ACE makes of a weenie when it gives one a physics object.
#pragma once

#include "core/engine/world/spawn.h"
#include "core/formats/content/rows.h"

namespace sweepscope::formats {

/// It marks a place for a generator's creatures, and has no physics.
inline constexpr Wcid link_spot_wcid = 10762;

/// 0 if it has none, and so no physics object.
DatId setup_of(const Weenie& weenie);

/// The state that a client of ACE is sent, less HasPhysicsBSP, which comes from the model.
PhysicsState physics_state_of(const Weenie& weenie);

/// Each is none when the weenie leaves it at the default.
std::optional<double> friction_of(const Weenie& weenie);
std::optional<double> elasticity_of(const Weenie& weenie);

bool is_door(const Weenie& weenie);

/// A corpse, a hook or a storage chest is put in its cell with no placement test.
bool is_forced_into_cell(const Weenie& weenie);

/// "Door", "Creature", or the number of a type that physics treats as an ordinary object.
std::string weenie_type_name(std::uint32_t type);

/// With its rotation normalised, and cell number 0 replaced by the land cell under the origin if that is on the map.
Position stated_position(const Instance& instance);
Position stated_position(const StatedPlace& place);

/// At its stated position. `weenie` may be null, which gives a spawn with no Setup.
Spawn make_spawn(const Instance& instance, const Weenie* weenie);

} // namespace sweepscope::formats

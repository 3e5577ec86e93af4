// The movers, probes and spawns that can be put into a scenario by clicking, as they are when new.
#pragma once

#include "core/model/scenario/anchors.h"

namespace sweepscope {

enum class NewActor : std::uint8_t { Sweep, Player, Creature, Spheres, Missile, Placement, FreeCamera, Spawn };

Footing footing_of(NewActor kind);

/// A second click says where it is aimed.
bool needs_aiming(NewActor kind);

/// A spawn takes `setup`. Returns the new id.
ObjectId add_actor(Scenario& scenario, const Run& run, NewActor kind, const Position& position, DatId setup);

/// Gives a sweep its end, a free camera its sought eye, or a missile its velocity.
void aim_actor(Scenario& scenario, ObjectId actor, const Position& target);

/// From `mover` to the nearest other mover. Throws Error if there is no other.
ObjectId add_sight_probe(Scenario& scenario, const Run& run, ObjectId mover);

/// A human's sweep that starts on the ground, if there is any at `from`.
ObjectId add_sweep_between(Scenario& scenario, const Run& run, const Position& from, const Position& to);

ObjectId add_chase_camera(Scenario& scenario, const Run& run, ObjectId mover);

} // namespace sweepscope

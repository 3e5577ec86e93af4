// A journey takes a mover towards a point, one sweep after another. Each sweep starts in the state that the last one
// left, so contact planes, sliding normals and counts are those that a real mover has.
#pragma once

#include "core/tools/conform/landmarks.h"
#include "core/tools/conform/scout.h"

namespace sweepscope::conform {

/// Proposes each sweep of a walk, a jump, a fall or a flight.
void travel_towards(const AimPoint& aim, std::span<const Mover> natives, Scout& scout, Dice& dice);

/// Proposes this sweep, and a few that might follow it.
void travel_on(const SweepRequest& request, Scout& scout, Dice& dice);

/// Proposes a placement in, on or beside the point.
void place_near(const AimPoint& aim, std::span<const Mover> natives, Scout& scout, Dice& dice);

/// The next sweep as the tick sets it up, with no target yet. A body that is `leaving` its ground only remembers it.
SweepRequest carried_on(const SweepRequest& last, const SweepResult& result, bool leaving);

/// The position with its id put right, so that the cell holds the mover's foot. None if no cell does.
std::optional<Position> in_its_cell(WorldView& view, const Position& position, const Mover& mover);

} // namespace sweepscope::conform

// Putting a body somewhere without sweeping it there: entering the world, teleports and blips.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// Retail's SetPosition, at one spot. On failure the body has not moved. Quirk: with no cell for `position` the body is
/// lost, and the result is OK.
SetPositionResult set_position(const Stage& stage, Body& body, const Position& position, bool slide, Purpose purpose);

/// A sliding placement at the body's own position, which activates it.
SetPositionResult enter_world(const Stage& stage, Body& body);

/// Puts the body at `position` with no test, and activates it. Throws Error if the cell is not loaded.
void force_into_cell(const Stage& stage, Body& body, const Position& position);

/// Ends its touches and all following of the server, and places it with sliding. A local body also loses its velocity.
SetPositionResult teleport(const Stage& stage, Body& body, const Position& position);

} // namespace sweepscope

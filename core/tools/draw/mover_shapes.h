// The spheres of a mover or a probe: which it has, and drawing them.
#pragma once

#include "core/model/scenario/scenario.h"
#include "core/tools/draw/shapes.h"

namespace sweepscope::draw {

/// An actor as the scenario states it. The human, for one that has no spheres of its own or lacks its Setup.
Mover stated_mover(const Scenario& scenario, const World& world, ObjectId actor);

/// The same as the engine sweeps it, under the scenario's rules. The scenario must be one that runs.
Mover swept_mover(const Scenario& scenario, const World& world, ObjectId actor);

/// Returns the uppermost sphere, measured as the overlay is.
Sphere add_mover(Overlay& overlay, const Mover& mover, const Position& position, const Paint& paint);

} // namespace sweepscope::draw

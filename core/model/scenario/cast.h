// A scenario's cast: its spawns in the world, and its movers ready to enter.
#pragma once

#include "core/model/scenario/scenario.h"

namespace sweepscope {

/// Throws an Error with the JSON path of whatever cannot be used, such as a missing model or an unknown id.
std::shared_ptr<const Cast> make_cast(const OpenedWorld& world, const Scenario& scenario);

/// The mover's body at its stated position, before it enters the world.
Body make_body(const Cast& cast, const ScenarioMover& mover);

} // namespace sweepscope

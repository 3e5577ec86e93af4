// The cast is what no tick changes: the spawns once they have entered the world, and the movers before they do.
#pragma once

#include "core/model/scenario/scenario.h"

namespace sweepscope {

struct Cast {
    std::vector<ScenarioSpawn> spawns;
    DynamicObjects objects;
    /// Spawns that could not be placed, and were forced.
    std::vector<std::string> warnings;

    /// Null if there is none.
    const ScenarioSpawn* find_spawn(ObjectId id) const;
};

/// Throws an Error with the JSON path of whatever cannot be used, such as a missing model or an unknown id.
std::shared_ptr<const Cast> make_cast(const OpenedWorld& world, const Scenario& scenario);

/// The mover's body at its stated position, before it enters the world.
Body make_body(const Cast& cast, const ScenarioMover& mover);

} // namespace sweepscope

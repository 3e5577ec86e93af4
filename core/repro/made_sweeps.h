// The sweeps and placements that a run made, each with the objects as it found them.
#pragma once

#include "core/formats/scenes.h"
#include "core/repro/outcome.h"

namespace sweepscope::repro {

inline constexpr std::size_t exported_sweep_limit = 100'000;

struct MadeSweep {
    Tick tick = 0;
    ObjectId actor;
    std::variant<SweepRequest, PlacementRequest> request;
    SweepResult result;
    /// The spawns and the other movers. Successive sweeps share a list for as long as nothing in it changes.
    std::shared_ptr<const std::vector<Object>> objects;
};

/// Those of the watched actors and ticks, without the placements by which movers enter the world.
/// Throws Error if there are more than the limit.
std::vector<MadeSweep> made_sweeps(const Run& run, const Watch& watch);

/// An object as a scenes file can state it: where it now is, with its present state, in its resting pose.
Spawn as_spawn(const Run& run, const Object& object);

} // namespace sweepscope::repro

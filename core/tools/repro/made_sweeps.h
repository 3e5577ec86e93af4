// The sweeps and placements that a run made, each with the objects as it found them.
#pragma once

#include "core/formats/json/scenes.h"
#include "core/tools/repro/run_digest.h"

namespace sweepscope::repro {

inline constexpr std::size_t exported_sweep_limit = 100'000;
/// Each list of objects becomes a scene, and a scenes file must be one that Sweepscope can read back.
inline constexpr std::size_t exported_scene_limit = formats::json_key_limit;
inline constexpr std::size_t exported_spawn_limit = 200'000; // in all the scenes

struct MadeSweep {
    Tick tick = 0;
    ObjectId actor;
    Request request;
    SweepResult result;
    /// The spawns and the other movers. Successive sweeps share a list for as long as nothing in it changes.
    std::shared_ptr<const std::vector<Object>> objects;
};

/// Those of the watched actors and ticks, without the placements by which movers enter the world.
/// Throws Error past any of the limits.
std::vector<MadeSweep> made_sweeps(const Run& run, const Watch& watch);

/// The same with no `objects`, and so with no limit on how often those change.
std::vector<MadeSweep> bare_sweeps(const Run& run, const Watch& watch);

/// An object as a scenes file can state it: where it now is, with its present state, in its resting pose.
Spawn as_spawn(const Run& run, const Object& object);

} // namespace sweepscope::repro

// A QuerySet is a run's sweeps as questions that any engine can be asked: each a request, in a scene of spawns that are
// forced into their cells in their placement poses.
#pragma once

#include "core/engine/dat/source.h"
#include "core/tools/repro/made_sweeps.h"

namespace sweepscope::repro {

struct Query {
    std::string name;
    /// Into the set's scenes.
    std::size_t scene = 0;
    MadeSweep made;
};

struct QuerySet {
    std::vector<formats::Scene> scenes;
    std::vector<Query> queries;
    /// Setups made for what a scenes file cannot otherwise state: an animated pose, or a mover of plain spheres.
    std::shared_ptr<dat::MemorySource> made_setups;
};

/// `world` is the one that the questions will be asked of, whose ids the made Setups avoid.
QuerySet make_query_set(const Run& run, const Watch& watch, const World& world);

} // namespace sweepscope::repro

// A QuerySet is a run's sweeps as questions that any engine can be asked: each a request, in a scene of spawns that are
// forced into their cells in their placement poses.
#pragma once

#include "core/engine/dat/source.h"
#include "core/tools/repro/made_sweeps.h"
#include "core/tools/repro/touched_parts.h"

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

/// Asks queries of a world, under retail's rules.
class Examiner {
public:
    /// With a `recorder`, it notes what the answers depend on.
    explicit Examiner(const World& world, FootprintRecorder* recorder = nullptr) : view_(world), recorder_(recorder) {}

    /// As `query sweep` or `query place` gives it. Throws Error if it cannot be asked.
    formats::Json answer(const formats::Scene& scene, const Request& request);

private:
    WorldView view_;
    Sweeper sweeper_{view_};
    FootprintRecorder* recorder_;
    std::optional<std::string> scene_name_;
    DynamicObjects objects_;
};

} // namespace sweepscope::repro

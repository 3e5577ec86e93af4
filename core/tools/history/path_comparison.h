// A scenario's recorded paths beside its run: which agree, and the first tick in which each of the others parts.
#pragma once

#include "core/model/scenario/recorded_paths.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::history {

struct PathParting {
    ObjectId mover;
    Tick tick = 0;
    /// The tick of the point before, if there is one.
    std::optional<Tick> last_agreed;
    Position recorded;
    Position own;
    /// The furthest apart that the two ever are.
    float widest_gap = 0;
};

struct PathComparison : TimedPaths {
    /// On each coordinate, and on each component of a rotation.
    double tolerance = 0;
    /// One for each path that parts, the earliest first.
    std::vector<PathParting> partings;

    bool agrees(const RecordedPath& path, const Position& recorded, const Position& own) const;
};

/// Without a tolerance it allows for however the recorded numbers are rounded.
PathComparison compare_paths(const Run& run, std::optional<double> tolerance = {});

/// "12 recorded paths, of 3612 positions: 9 agree with retail to within 0.001 m, and 3 part from it."
std::string summary_of(const Run& run, const PathComparison& comparison);
/// What a reader must know to trust the summary.
std::vector<std::string> notes_on(const PathComparison& comparison);

/// Where each of the two has the mover.
explain::Sentence describe(const Run& run, const PathParting& parting);
/// What the run's mover does in that tick, and why.
explain::Sentence own_side_of(const Run& run, const PathParting& parting);

} // namespace sweepscope::history

// A recorded path is where another engine had one of a scenario's movers. This adds such paths, and puts them on ticks.
#pragma once

#include "core/model/scenario/run.h"

namespace sweepscope {

/// The rows replace any path of the same movers. Returns a sentence for each thing that was assumed. Throws Error if
/// none of the rows is a mover's, or if one has only map coordinates.
std::vector<std::string> add_recorded_paths(Scenario& scenario, std::vector<FeedRow> rows);

/// Puts the rows in order. Throws Error if there are too many, or if one has only map coordinates.
RecordedPaths make_recorded_paths(std::vector<FeedRow> rows);

/// Every mover's position after every tick, as add_recorded_paths takes them.
std::string paths_csv(const Run& run);

struct RecordedPoint {
    /// The last that had been run by the row's time.
    Tick tick = 0;
    Position position;
    /// When that tick ended, in seconds after the first.
    double time = 0;
};

struct RecordedPath {
    ObjectId mover;
    /// Of the mover in the run.
    std::size_t track = 0;
    /// In tick order, and never empty.
    std::vector<RecordedPoint> points;
    /// A path in which the mover never turns from north is taken not to state rotations.
    bool has_rotations = false;

    /// The latest point at or before the tick; null if there is none.
    const RecordedPoint* point_at(Tick tick) const;
};

struct TimedPaths {
    /// In id order.
    std::vector<RecordedPath> paths;
    /// How many rows fall between two ticks.
    std::size_t between_ticks = 0;
    /// The rows that have nothing in the run to be compared with.
    Coverage coverage;

    /// Null if it has none.
    const RecordedPath* find(ObjectId mover) const { return find_by(paths, mover, &RecordedPath::mover); }
};

TimedPaths timed_paths(const Run& run);

} // namespace sweepscope

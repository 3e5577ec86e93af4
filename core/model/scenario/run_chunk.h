// A chunk is the ticks of a run from one checkpoint to the next. Runs that begin alike share their chunks.
#pragma once

#include "core/model/scenario/sample.h"
#include "core/model/scenario/state.h"

namespace sweepscope {

struct ObjectHit {
    Tick tick = 0;
    std::uint32_t track = 0;
    ObjectId object;

    bool operator==(const ObjectHit&) const = default;
};

struct RunChunk {
    Tick first = 0;
    /// The state before its first tick. The run's first chunk has none.
    std::optional<Snapshot> before;
    /// By tick, and then by track.
    std::vector<Sample> samples;
    /// These two are in tick order.
    std::vector<ObjectHit> hits;
    std::vector<Mark> door_marks;
    /// The movers that did not fit where they entered the world.
    std::vector<ObjectId> forced;
};

} // namespace sweepscope

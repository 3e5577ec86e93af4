// An SweepEnd is what every kind of answer has in common: where the mover ended, and the normal of what it hit.
#pragma once

#include "core/tools/captures/record.h"

namespace sweepscope::captures {

struct SweepEnd {
    /// None if a query's answer leaves it out.
    std::optional<Position> position;
    bool in_cell = true;
    std::optional<Vec3> normal;
    /// Without this, the absence of a normal says nothing.
    bool tells_normal = true;
    /// Where each sub-step ended, if that was recorded.
    std::vector<Position> path;
};

/// `offset` is where the landblock of the record's start cell lies in the client frame.
SweepEnd recorded_outcome(const formats::ResolveRecord& record, const Vec3& offset);
SweepEnd recorded_outcome(const QueryRecord& record);
SweepEnd outcome_of(const SweepResult& result);

/// "ends at (1, 2, 3) in 0x40400101 and meets a ceiling, normal (0, 0, -1)". If `other` meets something and this does
/// not, it says so: "meets no ceiling".
std::string describe(const SweepEnd& outcome, const SweepEnd& other);

} // namespace sweepscope::captures

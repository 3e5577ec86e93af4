// Each record is replayed from the state that the other engine gave it. So a stuck sweep can match only because an
// earlier one left a wrong state behind. Carrying retail's own state along the recorded moves finds those.
#pragma once

#include "core/tools/captures/record_check.h"

namespace sweepscope::captures {

/// Why a record that matches is stuck all the same.
struct Inheritance {
    /// The earlier record that went wrong.
    std::size_t origin = 0;
    /// The sliding normal that it starts with, if that is what holds it. Otherwise it is where it starts.
    std::optional<Vec3> sliding;
    /// How far its start is from retail's own, and how far retail gets from there.
    float gap = 0;
    float moved = 0;
};

/// By record.
using Inheritances = std::map<std::size_t, Inheritance>;

/// For the records from `first` on. It uses every core.
Inheritances find_inheritances(const Listing& listing, const ReplayWorld& world, std::span<const RecordCheck> checks,
                               std::size_t first, Progress& progress);

/// "record 12 (tick 1183, line 12)".
std::string record_reference(const Listing& listing, std::size_t index);

/// Two sentences, in which `origin` is how the earlier record is named.
std::string describe(const Inheritance& inheritance, std::string_view origin);

/// The records that inherit from each origin, in order.
std::map<std::size_t, std::vector<std::size_t>> heirs_by_origin(const Inheritances& inheritances);

} // namespace sweepscope::captures

// Records of a capture as a scenario, which can be stepped through, edited, saved and exported.
#pragma once

#include "core/tools/captures/record_detail.h"
#include "core/tools/captures/replayed_capture.h"

namespace sweepscope::captures {

/// A record that has a reading, as the scenario's one probe. The description gives both outcomes.
Scenario record_scenario(const ReplayedCapture& capture, std::size_t index, const RecordDetail& detail);

/// A probe for each record, in ticks from 0, each read in the way that matches if one does. Throws Error if there are
/// none or too many, if they name different scenes, or if one cannot be replayed.
Scenario capture_scenario(const ReplayedCapture& capture, std::span<const std::size_t> records);

/// The records whose tick is from `first` to `last` inclusive.
std::vector<std::size_t> records_in_ticks(const Listing& listing, std::int64_t first, std::int64_t last);

} // namespace sweepscope::captures

// A replayed capture summed up: how many records match, and whatever a reader must know in order to trust that.
#pragma once

#include "core/base/coverage.h"
#include "core/tools/captures/replayed_capture.h"

namespace sweepscope::captures {

struct Tally {
    std::size_t matching = 0;
    std::size_t differing = 0;
    std::size_t cannot_tell = 0;
    std::size_t not_replayed = 0;
};

Tally tally(std::span<const RecordCheck> checks);

/// "550 records: 275 match retail, 275 differ; 2 lines skipped."
std::string summary_of(const ReplayedCapture& capture);

/// The lines that were skipped, and the records that have no verdict.
Coverage coverage_of(const ReplayedCapture& capture);

/// Which keys were compared, and the switches that the recorded movers show by themselves.
std::vector<std::string> notes_on(const ReplayedCapture& capture);

} // namespace sweepscope::captures

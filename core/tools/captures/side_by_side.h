// A recorded answer beside the engine's own, call by call and key by key.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/model/trace/trace.h"

namespace sweepscope::captures {

struct ComparedRow {
    /// "Call 7", "Sub-step 2", or a key of the answer.
    std::string label;
    std::string own;
    std::string recorded;
    bool differs = false;
    /// Where the engine's trace has it; no_event for a key.
    EventIndex event = no_event;
    /// Of a call.
    int depth = 0;
};

/// The calls if the answer has them, then its sub-steps, and then its other keys. `trace` is of that one request.
std::vector<ComparedRow> side_by_side(const formats::RecordedAnswer& recorded, const Trace& trace);

} // namespace sweepscope::captures

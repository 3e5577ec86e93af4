// What-ifs on a traced sweep: those that can be asked at an event, and the trace with some of them forced.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/what_if/what_if.h"

namespace sweepscope::what_if {

/// The sweep again, alone, under the trace's rules and among its objects. An Error is kept in the new trace.
Trace trace_what_if(const World& world, const Trace& trace, const TracedSweep& sweep, std::span<const WhatIf> what_ifs);

/// Whether a what-if has changed nothing of a result.
bool ends_alike(const SweepResult& a, const SweepResult& b);

struct Offer {
    /// For this one moment, and for every moment of its kind.
    WhatIf once;
    WhatIf always;
    /// Completes "What if ...".
    std::string label;
    /// Forced once, it gives the sweep another result.
    bool matters = false;
};

/// What could go otherwise in a polygon test, or in the call that an event belongs to, but not in the calls that it
/// makes. Those that matter come first.
std::vector<Offer> offers_at(const World& world, const Trace& trace, EventIndex event);

} // namespace sweepscope::what_if

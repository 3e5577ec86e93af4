// Any event of a trace as one row of a call tree.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

struct EventText {
    /// Retail's name for a call; "node 4", "polygon 3" or the rule's name for the rest.
    std::string name;
    /// "Slid", "false", "Pruned"; empty if it has none.
    std::string result;
    Sentence detail;
};

/// A call reads the same at its entry and its return.
EventText event_text(const Trace& trace, EventIndex event);

/// Why a cell is in a cell array: "through portal 1 of 0x40400101".
Sentence join_text(const CellJoined& joined);

/// For each event, whether anything but routine happened in it: a hit, a slide, a failed probe, a new cell. A call tree
/// folds the calls in which nothing did.
std::vector<bool> eventful(const Trace& trace);

} // namespace sweepscope::explain

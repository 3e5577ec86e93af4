// A WhatIfRun is a traced sweep made again with one decision forced, beside the original and any recorded answer.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"
#include "core/tools/what_if/what_if.h"

namespace sweepscope::captures {

struct WhatIfRun {
    Trace forced;
    /// Where the original and the forced trace first go different ways; no_event if they never do.
    std::array<EventIndex, 2> parting{no_event, no_event};
    /// "What if the head sphere were not tested?"
    explain::Sentence question;
    explain::Sentence answer;
};

/// `sweep` is one of `trace`'s.
WhatIfRun run_what_if(const World& world, const Trace& trace, const TracedSweep& sweep, const what_if::WhatIf& change,
                      const std::optional<formats::RecordedAnswer>& recorded);

} // namespace sweepscope::captures

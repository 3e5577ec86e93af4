#include "core/tools/captures/what_if_run.h"

#include "core/tools/captures/side_by_side.h"
#include "core/tools/explain/event_text.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"
#include "core/tools/what_if/what_if_text.h"
#include "core/tools/what_if/what_if_trace.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

// A call's entry is told with its result, which comes later, so entries are alike if they are of one function.
bool same_event(const Trace& a, EventIndex in_a, const Trace& b, EventIndex in_b) {
    const explain::EventText one = explain::event_text(a, in_a);
    const explain::EventText other = explain::event_text(b, in_b);
    return a.events[in_a].what.index() == b.events[in_b].what.index() && one.name == other.name &&
           (a.events[in_a].as<CallEntered>() || one.result == other.result) &&
           a.state_at(in_a).path.check_pos == b.state_at(in_b).path.check_pos;
}

explain::Sentence outcome_of_change(const Trace& trace, const TracedSweep& sweep, const Trace& forced) {
    const std::optional<SweepResult>& result = forced.sweeps.front().result;
    if (!result) {
        return fmt::format("The sweep would have no answer: {}.", forced.error);
    }
    const std::string engine = explain::rules_name(trace.rules);
    if (sweep.result && what_if::ends_alike(*sweep.result, *result)) {
        return fmt::format("The result is the same as under {}.", engine);
    }
    explain::Sentence text = explain::explain_trace(forced).sentence;
    const float gap = sweep.result ? distance(sweep.result->position, result->position) : 0;
    return gap < formats::answer_tolerance
               ? text
               : text.then(fmt::format("It ends {} from where it does under {}.", explain::metres(gap), engine));
}

} // namespace

WhatIfRun run_what_if(const World& world, const Trace& trace, const TracedSweep& sweep, const what_if::WhatIf& change,
                      const std::optional<formats::RecordedAnswer>& recorded) {
    WhatIfRun run{what_if::trace_what_if(world, trace, sweep, {&change, 1})};
    const EventIndex shared = std::min(run.forced.size(), sweep.events.end - sweep.events.begin);
    for (EventIndex event = 0; event < shared && run.parting[1] == no_event; ++event) {
        if (!same_event(trace, sweep.events.begin + event, run.forced, event)) {
            run.parting = {sweep.events.begin + event, event};
        }
    }
    run.question = explain::say("What if {}?", what_if::as_if(change, trace));
    run.answer = outcome_of_change(trace, sweep, run.forced);
    if (recorded && run.forced.error.empty()) {
        const bool differs = std::ranges::any_of(side_by_side(*recorded, run.forced), &ComparedRow::differs);
        run.answer.then(differs ? "That is not the recorded result." : "That is exactly the recorded result.");
    }
    return run;
}

} // namespace sweepscope::captures

#include "core/tools/captures/difference.h"

#include "core/model/trace/cursor.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/captures/side_by_side.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

// With no sub-steps on record, what can be said is how far along the engine's path the recorded end lies.
void add_nearest_sub_step(Difference& difference, const Position& recorded, const Trace& trace) {
    const TracedSweep& sweep = trace.sweeps.front();
    std::size_t reached = 0;
    float least = distance(recorded, sweep.from());
    for (std::size_t step = 0; step < sweep.sub_steps.size(); ++step) {
        const float gap = distance(recorded, trace.state_at(trace.events[sweep.sub_steps[step]].partner).path.curr_pos);
        if (gap < least) {
            least = gap;
            reached = step + 1;
        }
    }
    const std::string place = reached == 0
                                  ? "the start"
                                  : fmt::format("where {} is after sub-step {} of {}", explain::rules_name(trace.rules),
                                                reached, sweep.sub_steps.size());
    difference.sentence.then(fmt::format("The recorded end is nearest to {}, {} m away.", place, format_number(least)));
    difference.event = trace.events[sweep.sub_steps[std::min(reached, sweep.sub_steps.size() - 1)]].partner;
}

Difference first_differing_row(const Reading& reading, const Trace& trace) {
    const formats::RecordedAnswer& answer = reading.answer;
    if (answer.origin && !is_finite(*answer.origin)) {
        return {"The recorded end position is not a number."};
    }
    const std::vector<ComparedRow> rows = side_by_side(answer, trace);
    const auto row = std::ranges::find_if(rows, &ComparedRow::differs);
    if (row == rows.end()) {
        return {};
    }
    const std::string contrast =
        fmt::format("the capture has {}; {} has {}.", row->recorded, explain::rules_name(trace.rules), row->own);
    if (!from_name<formats::AnswerKey>(row->label)) {
        return {fmt::format("{} is the first to differ: {}", row->label, contrast), row->event};
    }
    Difference difference{
        fmt::format("{}\"{}\" differs: {}", answer.steps ? "Every sub-step agrees, but " : "", row->label, contrast)};
    const TracedSweep& sweep = trace.sweeps.front();
    const std::optional<Position> end = formats::end_of(answer, sweep.to());
    if (!answer.steps && end && !sweep.is_placement() && !sweep.sub_steps.empty() &&
        differing_keys(answer, *sweep.result).has(formats::AnswerKey::Origin)) {
        add_nearest_sub_step(difference, *end, trace);
    }
    return difference;
}

bool meets_edge(const TraceEvent& event) {
    return event.as<CallEntered>() && event.as<CallEntered>()->call == Call::EdgeSlide;
}

} // namespace

Difference find_difference(const Reading& reading, const Trace& trace) {
    if (!trace.error.empty() || trace.events.empty()) {
        return {fmt::format("The sweep cannot be traced: {}.", trace.error.empty() ? "it is empty" : trace.error)};
    }
    Difference difference = first_differing_row(reading, trace);
    const EventIndex hit = last_hit(trace, std::min(difference.event, trace.size() - 1));
    if (const Element met = hit == no_event ? Element{} : element_at(trace, hit)) {
        const bool names_a_call = reading.answer.calls && difference.event != no_event;
        difference.sentence.then(
            explain::say("In sub-step {}, {} meets {}.", std::to_string(sub_step_number(trace, hit)),
                         explain::rules_name(trace.rules), explain::Sentence(trace.describe(met), met)));
        difference.element = met;
        difference.event = names_a_call ? difference.event : hit;
    }
    if (reading.carries_walkable && std::ranges::any_of(trace.events, meets_edge)) {
        difference.sentence.then("This is at an edge, where OpenAC can fall back on the polygon that it last stood on; "
                                 "retail starts with none.");
    }
    return difference;
}

} // namespace sweepscope::captures

#include "core/tools/captures/difference.h"

#include "core/formats/json/compare_answers.h"
#include "core/formats/json/sweep_query.h"
#include "core/model/trace/cursor.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/captures/replay.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::captures {
namespace {

using formats::Json;

// For people: numbers are rounded, strings lose their quotes, and a long list is cut short.
std::string plain_text(const Json& json) {
    constexpr std::size_t most_items = 8;
    if (json.is_number()) {
        return format_number(json.get<double>(), 4);
    }
    if (json.is_string()) {
        return abridged(json.get_ref<const std::string&>());
    }
    if (!json.is_structured()) {
        return json.is_null() ? "none" : json.dump();
    }
    std::string text;
    std::size_t count = 0;
    for (auto item = json.begin(); item != json.end() && count++ < most_items; ++item) {
        text += (count > 1 ? ", " : "") + (json.is_object() ? plain_text(item.key()) + " " : "") + plain_text(*item);
    }
    return fmt::format("({}{})", text, json.size() > most_items ? ", ..." : "");
}

std::string item_text(const Json& list, std::size_t index) {
    if (index >= list.size()) {
        return "no more";
    }
    const Json& item = list[index];
    if (item.is_array() && item.size() == 4) {
        return fmt::format("{} returning {} at {}, depth {}", plain_text(item[1]), plain_text(item[2]),
                           plain_text(item[3]), plain_text(item[0]));
    }
    return plain_text(item);
}

std::optional<std::size_t> first_differing_item(const Json& expect, const Json& answer, const char* key) {
    if (!expect.contains(key) || !answer.contains(key)) {
        return std::nullopt;
    }
    const Json& recorded = expect[key];
    const Json& own = answer[key];
    std::size_t index = 0;
    while (index < std::min(recorded.size(), own.size()) && !formats::first_difference(recorded[index], own[index])) {
        ++index;
    }
    return index < std::max(recorded.size(), own.size()) ? std::optional(index) : std::nullopt;
}

EventIndex listed_return(const Trace& trace, std::size_t index) {
    for (EventIndex event = 0; event < trace.size(); ++event) {
        const auto* returned = trace.events[event].as<CallReturned>();
        if (returned && formats::is_listed_call(returned->call) && index-- == 0) {
            return event;
        }
    }
    return no_event;
}

EventIndex sub_step_end(const Trace& trace, std::size_t index) {
    const std::vector<EventIndex>& steps = trace.sweeps.front().sub_steps;
    return index < steps.size() ? trace.events[steps[index]].partner : no_event;
}

Difference query_difference(const Json& expect, const Json& answer, const Trace& trace) {
    const std::string engine = rules_label(trace.rules);
    const auto contrast = [&](const char* key, std::size_t index) {
        return fmt::format("the capture has {}; {} has {}.", item_text(expect[key], index), engine,
                           item_text(answer[key], index));
    };
    if (const auto call = first_differing_item(expect, answer, "calls")) {
        const Json& calls = answer["calls"];
        return {fmt::format("Call {} is the first to differ: {}", *call + 1, contrast("calls", *call)),
                listed_return(trace, *call),
                *call < calls.size() ? "a call of " + plain_text(calls[*call][1]) : "a call too many"};
    }
    if (const auto step = first_differing_item(expect, answer, "steps")) {
        return {fmt::format("Sub-step {} is the first to differ: {}", *step + 1, contrast("steps", *step)),
                sub_step_end(trace, *step), "a sub-step"};
    }
    const auto found = formats::first_difference(expect, answer);
    if (!found) {
        return {};
    }
    return {fmt::format("{}\"{}\" differs: the capture has {}; {} has {}.",
                        expect.contains("steps") ? "Every sub-step agrees, but " : "", found->path, found->expected,
                        engine, found->actual),
            no_event, excerpt(found->path)};
}

// OpenAC records no sub-steps. What can be said is how far along the engine's path the recorded end lies.
Difference resolve_difference(const Trial& trial, const Trace& trace) {
    const TracedSweep& sweep = trace.sweeps.front();
    const Position& recorded = *trial.recorded.position;
    const std::string engine = rules_label(trace.rules);
    std::size_t reached = 0;
    float least = distance(recorded, sweep.from());
    for (std::size_t step = 0; step < sweep.sub_steps.size() && sub_step_end(trace, step) != no_event; ++step) {
        const float gap = distance(recorded, trace.state_at(sub_step_end(trace, step)).path.curr_pos);
        if (gap < least) {
            least = gap;
            reached = step + 1;
        }
    }
    if (!std::isfinite(least)) {
        return {"The recorded end position is not a number."};
    }
    const std::string place =
        reached == 0 ? "the start"
                     : fmt::format("where {} is after sub-step {} of {}", engine, reached, sweep.sub_steps.size());
    Difference difference{
        fmt::format("The record has no sub-steps. Its end is nearest to {}, {} m away.", place, format_number(least)),
        sub_step_end(trace, std::min(reached, sweep.sub_steps.size() - 1))};
    const auto meets_edge = [](const TraceEvent& event) {
        return event.as<CallEntered>() && event.as<CallEntered>()->call == Call::EdgeSlide;
    };
    if (trial.carries_walkable && std::ranges::any_of(trace.events, meets_edge)) {
        difference.sentence.then("This is at an edge, where OpenAC can fall back on the polygon that it last stood on; "
                                 "retail starts with none.");
    }
    return difference;
}

} // namespace

Difference find_difference(Referee& referee, const Trial& trial) {
    const Trace trace = referee.trace(trial);
    if (!trace.error.empty() || trace.events.empty()) {
        return {fmt::format("The sweep cannot be traced: {}.", trace.error.empty() ? "it is empty" : trace.error)};
    }
    Difference difference =
        trial.expect ? query_difference(*trial.expect, referee.answer(trial), trace) : resolve_difference(trial, trace);
    const EventIndex hit = last_hit(trace, std::min(difference.event, trace.size() - 1));
    if (const Element met = hit == no_event ? Element{} : element_at(trace, hit)) {
        difference.sentence.then(explain::say("In sub-step {}, {} meets {}.",
                                              std::to_string(sub_step_number(trace, hit)), rules_label(trace.rules),
                                              explain::Sentence(trace.describe(met), met)));
        difference.element = met;
        difference.event = difference.kind.starts_with("a call") ? difference.event : hit;
    }
    return difference;
}

} // namespace sweepscope::captures

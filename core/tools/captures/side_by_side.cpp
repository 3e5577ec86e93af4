#include "core/tools/captures/side_by_side.h"

#include "core/formats/json/recorded_answer_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>

namespace sweepscope::captures {
namespace {

using formats::AnswerKey;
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
    if (!json.is_structured() || json.empty()) {
        return json.is_boolean() ? json.dump() : "none";
    }
    std::string text;
    std::size_t count = 0;
    for (auto item = json.begin(); item != json.end() && count++ < most_items; ++item) {
        text += (count > 1 ? ", " : "") + (json.is_object() ? item.key() + " " : "") + plain_text(*item);
    }
    return json.is_object() ? text : fmt::format("({}{})", text, json.size() > most_items ? ", ..." : "");
}

std::string item_text(const Json& list, std::size_t index) {
    if (index >= list.size()) {
        return "no more";
    }
    const Json& item = list[index];
    return item.is_array()
               ? fmt::format("{} returning {} at {}", plain_text(item[1]), plain_text(item[2]), plain_text(item[3]))
               : plain_text(item);
}

// The steps and calls that an answer lists, each with the event at which it returns.
struct ListedTrace {
    formats::AnswerRecorder lists;
    std::vector<EventIndex> step_events;
    std::vector<EventIndex> call_events;

    explicit ListedTrace(const Trace& trace) {
        for (EventIndex event = 0; event < trace.size(); ++event) {
            const TraceState& state = trace.state_at(event);
            lists.on_event(trace.events[event].what, state);
            call_events.resize(lists.calls.size(), event);
            if (lists.steps.size() > step_events.size()) {
                step_events.push_back(event);
                lists.steps.back().cell = state.curr_cell ? std::optional(state.path.curr_pos.cell) : std::nullopt;
            }
        }
    }
};

struct ComparedList {
    std::string_view noun;
    Json own;
    Json recorded;
    std::span<const EventIndex> events;
    /// For an index that both lists have.
    std::function<bool(std::size_t)> agrees;
};

void add_list_rows(std::vector<ComparedRow>& rows, const ComparedList& list) {
    for (std::size_t i = 0; i < std::max(list.own.size(), list.recorded.size()); ++i) {
        ComparedRow row{fmt::format("{} {}", list.noun, i + 1), item_text(list.own, i), item_text(list.recorded, i)};
        const bool both = i < list.own.size() && i < list.recorded.size();
        row.differs = !both || !list.agrees(i);
        if (i < list.own.size()) {
            row.event = list.events[i];
            row.depth = list.own[i].is_array() ? list.own[i][0].get<int>() : 0;
        }
        if (row.differs && both && row.own == row.recorded && list.own[i].is_array()) {
            row.own += fmt::format(", depth {}", row.depth);
            row.recorded += ", depth " + plain_text(list.recorded[i][0]);
        }
        rows.push_back(std::move(row));
    }
}

} // namespace

std::vector<ComparedRow> side_by_side(const formats::RecordedAnswer& recorded, const Trace& trace) {
    std::vector<ComparedRow> rows;
    if (trace.sweeps.empty() || !trace.sweeps.front().result) {
        return rows;
    }
    const ListedTrace listed(trace);
    const SweepResult& result = *trace.sweeps.front().result;
    const Json ours = formats::to_json(recorded_answer_of(result, listed.lists));
    const Json theirs = formats::to_json(recorded);
    const auto same_call = [&](std::size_t i) {
        return call_agrees(recorded.calls->at(i), listed.lists.calls[i], recorded.tolerance);
    };
    const auto same_step = [&](std::size_t i) {
        return step_agrees(recorded.steps->at(i), listed.lists.steps[i], recorded.tolerance);
    };
    if (recorded.calls) {
        add_list_rows(rows, {"Call", ours["calls"], theirs["calls"], listed.call_events, same_call});
    }
    if (recorded.steps) {
        add_list_rows(rows, {"Sub-step", ours["steps"], theirs["steps"], listed.step_events, same_step});
    }

    const formats::AnswerKeys differing = differing_keys(recorded, result);
    for (const auto& [key, name] : names_of(AnswerKey{})) {
        if (recorded.keys().has(key) && key != AnswerKey::Steps && key != AnswerKey::Calls) {
            std::string path = fmt::format("/{}", name);
            std::ranges::replace(path, '.', '/');
            const Json::json_pointer place(path);
            rows.push_back({std::string(name), ours.contains(place) ? plain_text(ours[place]) : "none",
                            plain_text(theirs[place]), differing.has(key)});
        }
    }
    return rows;
}

} // namespace sweepscope::captures

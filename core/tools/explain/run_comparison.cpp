#include "core/tools/explain/run_comparison.h"

#include "core/model/scenario/run.h"
#include "core/model/trace/run_trace.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

bool look_alike(const Sample& a, const Sample& b) {
    return a.position().is_equal(b.position()) && a.result == b.result &&
           a.has(SampleFlag::Contact) == b.has(SampleFlag::Contact) &&
           a.has(SampleFlag::OnWalkable) == b.has(SampleFlag::OnWalkable);
}

bool told_by_sweeps(const Trace& a, const Trace& b) {
    const auto has_remote_news = [](const Trace& trace) {
        return std::ranges::any_of(trace.motion, [](const MotionEvent& event) {
            const auto* remote = std::get_if<RemoteChanged>(&event);
            return remote && remote->change == RemoteChange::Snapped;
        });
    };
    return a.sweeps.size() == b.sweeps.size() && !has_remote_news(a) && !has_remote_news(b);
}

RunParting part_at(const Run& first, const Run& second, Tick tick, ObjectId actor) {
    RunParting found{{trace_tick(first, tick, actor), trace_tick(second, tick, actor)}, {}};
    const std::optional<Parting> parting = first_parting(first.world(), found.traces[0], found.traces[1]);
    found.parting = parting.value_or(Parting{});
    if (!parting || !told_by_sweeps(found.traces[0], found.traces[1])) {
        found.parting.sentence = {};
        for (const Trace& trace : found.traces) {
            found.parting.sentence.then(say("Under {}: {}", rules_name(trace.rules), explain_trace(trace).sentence));
        }
    }
    return found;
}

} // namespace

std::optional<RunParting> first_parting(const Run& first, const Run& second, Progress* progress) {
    const std::size_t tracks = std::min(first.tracks().size(), second.tracks().size());
    for (Tick tick = first.first_tick(); tick <= std::min(first.last_tick(), second.last_tick()); ++tick) {
        // Movers are stepped in id order and probes after them, and one that differs can disturb those that follow.
        std::optional<std::pair<bool, ObjectId>> earliest;
        for (std::size_t track = 0; track < tracks; ++track) {
            const std::pair order(!first.tracks()[track].is_mover(), first.tracks()[track].id);
            if (!look_alike(first.sample(track, tick), second.sample(track, tick)) &&
                (!earliest || order < *earliest)) {
                earliest = order;
            }
        }
        if (earliest) {
            return part_at(first, second, tick, earliest->second);
        }
        if (progress) {
            progress->advance();
        }
    }
    return std::nullopt;
}

std::string sameness_text(const Run& first, const Run& second) {
    const Run& shorter = second.last_tick() < first.last_tick() ? second : first;
    if (shorter.error().empty()) {
        return "The two runs are the same in every tick.";
    }
    return fmt::format("The two runs are the same up to tick {}, where the one under {} stops: {}", shorter.last_tick(),
                       rules_name(shorter.scenario().rules), shorter.error());
}

} // namespace sweepscope::explain

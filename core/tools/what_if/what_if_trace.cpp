#include "core/tools/what_if/what_if_trace.h"

#include "core/engine/sweep/sweeper.h"
#include "core/formats/json/recorded_answer.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/what_if/forcing.h"
#include "core/tools/what_if/what_if_text.h"

#include <algorithm>
#include <set>

namespace sweepscope::what_if {
namespace {

std::optional<SweepResult> result_with(Sweeper& sweeper, const Trace& trace, const TracedSweep& sweep,
                                       Forcing& forcing) {
    try {
        return sweeper.run(sweep.request, trace.objects, &forcing);
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool belongs_to(const Passage& passage, const Trace& trace, const TracedSweep& sweep, EventIndex event) {
    // A passage comes just before the event that has this index.
    const EventIndex next = sweep.events.begin + passage.events;
    if (const auto* test = trace.events[event].as<PolygonTested>()) {
        return passage.lever == Lever::TouchesPolygon && next == event && passage.subject.index == test->polygon;
    }
    const bool is_forgetting = passage.lever >= Lever::KeepsContactPlane && passage.lever <= Lever::KeepsSlidingNormal;
    return passage.lever != Lever::TouchesPolygon && !is_forgetting && next < sweep.events.end &&
           (trace.events[next].as<CallReturned>() ? trace.events[next].partner : trace.events[next].parent) ==
               trace.call_at(event);
}

Offer offer_for(std::span<const Passage> passages, std::size_t index, const Change& change, const Trace& trace) {
    const Passage& passage = passages[index];
    const bool is_of_polygon = passage.lever == Lever::TouchesPolygon;
    const WhatIf always{passage.lever, passage.function, change, {}, is_of_polygon ? passage.subject : Element{}};
    const auto before =
        std::ranges::count_if(passages.first(index), [&](const Passage& earlier) { return earlier.triggers(always); });
    const auto* number = std::get_if<float>(&passage.retail);
    return {always.once(static_cast<std::uint32_t>(before)), always,
            as_if(always, trace, number ? std::optional(*number) : std::nullopt).text()};
}

} // namespace

// An answer has no rotation, and allows more on a position than retail does.
bool ends_alike(const SweepResult& a, const SweepResult& b) {
    return a.position.is_equal(b.position) &&
           formats::differing_keys(formats::recorded_answer_of(a), b) == formats::AnswerKeys{};
}

Trace trace_what_if(const World& world, const Trace& trace, const TracedSweep& sweep,
                    std::span<const WhatIf> what_ifs) {
    WorldView view(world, trace.rules);
    TraceRecorder recorder;
    Forcing forcing(what_ifs, &recorder);
    Sweeper sweeper(view);
    Trace forced = recorder.record(sweeper, trace.objects, sweep.request, sweep.purpose, forcing);
    forced.tick = trace.tick;
    forced.actor = trace.actor;
    forced.labels = trace.labels;
    label_statics(forced, view);
    return forced;
}

std::vector<Offer> offers_at(const World& world, const Trace& trace, EventIndex event) {
    const TracedSweep& sweep = trace.sweep_at(event);
    WorldView view(world, trace.rules);
    Sweeper sweeper(view);
    Forcing surveyor({});
    surveyor.wants_events = true;
    std::vector<Passage> passages;
    surveyor.survey(passages);
    const std::optional<SweepResult> retail = result_with(sweeper, trace, sweep, surveyor);

    std::vector<Offer> offers;
    std::set<WhatIf> offered;
    for (std::size_t i = 0; retail && i < passages.size(); ++i) {
        const Passage& passage = passages[i];
        for (const Change& change : belongs_to(passage, trace, sweep, event)
                                        ? plain_changes(passage.lever, passage.function, passage.retail)
                                        : std::vector<Change>()) {
            if (Offer offer = offer_for(passages, i, change, trace);
                passage.triggers(offer.always) && offered.insert(offer.always).second) {
                Forcing forcing({&offer.once, 1});
                const std::optional<SweepResult> forced = result_with(sweeper, trace, sweep, forcing);
                offer.matters = !forced || !ends_alike(*retail, *forced);
                offers.push_back(std::move(offer));
            }
        }
    }
    std::ranges::stable_partition(offers, &Offer::matters);
    return offers;
}

} // namespace sweepscope::what_if

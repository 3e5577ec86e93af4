#include "core/tools/diagnose/deciding_event.h"

#include "core/tools/explain/decision_text.h"

namespace sweepscope::diagnose {
namespace {

constexpr std::uint32_t most_moments_tried = 200;

/// Those that nearly every sweep makes say nothing about this one.
bool is_worth_telling(const Trace& trace, EventIndex event) {
    constexpr std::array dull{Reason::AboveTerrain, Reason::NotOverCell, Reason::OutsideBounds,
                              Reason::NoShapes,     Reason::EnteredCell, Reason::VelocityKilled};
    const auto* decision = trace.events[event].as<Decision>();
    return decision != nullptr && std::ranges::count(dull, decision->reason) == 0;
}

EventIndex first_telling(const Trace& trace, EventIndex from, EventIndex end, bool is_hit_needed) {
    for (EventIndex event = from; event < end; ++event) {
        if (is_worth_telling(trace, event) && (!is_hit_needed || traits_of(trace.decision(event).reason).hit)) {
            return event;
        }
    }
    return no_event;
}

EventIndex last_of_call(const Trace& trace, EventIndex call, EventIndex before) {
    for (EventIndex event = before; event-- > call;) {
        if (trace.events[event].parent == call && is_worth_telling(trace, event)) {
            return event;
        }
    }
    return no_event;
}

EventIndex call_of(const Trace& trace, const Passage& passage) {
    if (passage.depth <= 1 || passage.events >= trace.size()) {
        return 0;
    }
    const TraceEvent& next = trace.events[passage.events];
    return next.as<CallReturned>() ? next.partner : next.parent;
}

// A rule is reported after the test that leads to it, and before the steps that carry it out.
EventIndex telling_decision(const Trace& trace, const Passage& passage) {
    const EventIndex call = call_of(trace, passage);
    const EventIndex end = trace.extent(call).end;
    const bool follows_rule = passage.lever >= Lever::CallResult && passage.lever <= Lever::ReportsObject;
    const EventIndex before = last_of_call(trace, call, std::min(passage.events, trace.size()));
    const EventIndex hit = passage.lever == Lever::MakesCall || passage.depth <= 1
                               ? first_telling(trace, passage.events, end, true)
                               : no_event;
    const EventIndex caller = trace.events[call].parent;
    for (const EventIndex event :
         {follows_rule ? before : no_event, hit, first_telling(trace, passage.events, end, false), before,
          caller == no_event ? no_event : first_telling(trace, end, trace.extent(caller).end, false)}) {
        if (event != no_event) {
            return event;
        }
    }
    return no_event;
}

} // namespace

std::optional<Passage> deciding_passage(SampleRunner& runner, const SweepSample& sample, const WhatIf& what_if) {
    const Mismatch unforced = runner.compare(sample, {}, true);
    std::optional<Passage> first;
    std::optional<Passage> changing;
    for (std::uint32_t at = what_if.occurrence.value_or(0); at <= what_if.occurrence.value_or(most_moments_tried);
         ++at) {
        const WhatIf single = what_if.once(at);
        const std::vector<Passage> firings = runner.firings(sample, {&single, 1}, true);
        if (firings.empty()) {
            break;
        }
        const Mismatch forced = runner.compare(sample, {&single, 1}, true);
        if (forced.none()) {
            return firings.front();
        }
        first = first.value_or(firings.front());
        if (!changing && !forced.is_like(unforced)) {
            changing = firings.front();
        }
    }
    return changing ? changing : first;
}

EventIndex event_of(const Trace& trace, const Passage& passage) {
    return passage.lever == Lever::TouchesPolygon ? std::min(passage.events, trace.size() - 1)
                                                  : call_of(trace, passage);
}

explain::Sentence retail_at(const Trace& trace, const Passage& passage) {
    const EventIndex event = telling_decision(trace, passage);
    return event == no_event ? explain::Sentence()
                             : explain::say("In retail, {}", explain::decision_text(trace, event));
}

} // namespace sweepscope::diagnose

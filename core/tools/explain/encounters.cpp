#include "core/tools/explain/encounters.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

bool has_reason(const Trace& trace, EventIndex event, std::initializer_list<Reason> reasons) {
    const auto* decision = event == no_event ? nullptr : trace.events[event].as<Decision>();
    return decision != nullptr && std::ranges::count(reasons, decision->reason) > 0;
}

class StoryReader {
public:
    StoryReader(const Trace& trace, EventRange range) : trace_(trace), story_{range} {}

    SubStepStory read() {
        for (EventIndex index = story_.range.begin; index < story_.range.end; ++index) {
            if (const auto* entered = trace_.events[index].as<CallEntered>(); entered && read_call(index, *entered)) {
                index = trace_.extent(index).end - 1;
            } else if (const auto* decision = trace_.events[index].as<Decision>()) {
                story_.decisions.push_back(index);
                read_decision(index, *decision);
            }
        }
        return std::move(story_);
    }

private:
    /// True if the call tests another position than the mover's own trial.
    bool read_call(EventIndex entry, const CallEntered& entered) {
        if (entered.call == Call::StepUp && !story_.encounters.empty()) {
            story_.encounters.back().step_up = entry;
        } else if (entered.call == Call::StepDown && trace_.enclosing(entry, Call::EdgeSlide) == no_event) {
            const EventIndex ending = probe_ending(trace_, entry);
            if (has_reason(trace_, ending, {Reason::GroundFound})) {
                story_.ground_probe = entry;
                failed_probe_ = no_event;
            } else if (failed_probe_ == no_event ||
                       has_reason(trace_, probe_ending(trace_, failed_probe_), {Reason::NoGround})) {
                failed_probe_ = entry;
            }
        }
        return entered.call == Call::StepUp || entered.call == Call::StepDown || entered.call == Call::CheckWalkable ||
               entered.call == Call::Confirmation;
    }

    /// The encounter with `element` that has had no response yet, or else a new one.
    Encounter& open_encounter(EventIndex event, const Element& element) {
        for (std::size_t i = story_.encounters.size(); i-- > 0;) {
            Encounter& encounter = story_.encounters[i];
            if (encounter.response == no_event && element.contains(trace_.decision(encounter.cause).element)) {
                return encounter;
            }
        }
        return story_.encounters.emplace_back(Encounter{event});
    }

    EventIndex back_touch_answered(EventIndex answer) const {
        const EventIndex touch = last_decision(trace_, story_.decisions, {Reason::TouchedBack});
        return touch == no_event ? answer : touch;
    }

    void read_decision(EventIndex event, const Decision& decision) {
        using enum Reason;
        if (has_reason(trace_, event,
                       {RanInto, Touchdown, Struck, ClippedToTouch, ClipFailed, Overlaps, CenterInSolid, OpenSea,
                        RestrictionUnknown, RestrictionRefused, NoCell, OffTheMap, PushedOut, StuckInSolid})) {
            story_.encounters.push_back({event});
        } else if (decision.reason == AnswersBackTouch) {
            story_.encounters.push_back({back_touch_answered(event)});
        } else if (has_reason(trace_, event,
                              {WalkedOff, NoEdgeFound, EdgeNotCrossed, AtEdge, TurnedByCliff, CliffNoDirection})) {
            story_.encounters.push_back({event, no_event, std::exchange(failed_probe_, no_event)});
        } else if (decision.reason == TooHighToStep) {
            open_encounter(event, decision.element).step_up = event;
        } else if (has_reason(trace_, event,
                              {Landed, LandingOnNoGround, LandingUnsupported, LandingBlocked, ForgivenEthereal,
                               ForgivenCreature, OutOfReach, NoDirection})) {
            respond(event, decision);
        } else if (!story_.encounters.empty() &&
                   has_reason(trace_, event,
                              {SlidAlongGround, SlidAlongSurface, SlideTooShort, SlideOpposed, SlideHalved})) {
            story_.encounters.back().response = event;
        }
    }

    void respond(EventIndex event, const Decision& decision) {
        // Forgiveness undoes nothing, so a slide along an ignored creature stands, and so does a touchdown on it.
        const bool stands = decision.reason == Reason::ForgivenCreature && !story_.encounters.empty() &&
                            (story_.encounters.back().response != no_event ||
                             has_reason(trace_, story_.encounters.back().cause, {Reason::Touchdown}));
        // A landing may end on something else than what the foot first touched.
        const EventIndex touchdown = last_decision(trace_, story_.decisions, {Reason::Touchdown});
        const bool lands = decision.reason == Reason::Landed && touchdown != no_event;
        if (!stands) {
            open_encounter(event, lands ? trace_.decision(touchdown).element : decision.element).response = event;
        }
    }

    const Trace& trace_;
    SubStepStory story_;
    EventIndex failed_probe_ = no_event;
};

} // namespace

SubStepStory read_story(const Trace& trace, EventRange range) {
    return StoryReader(trace, range).read();
}

EventIndex last_decision(const Trace& trace, std::span<const EventIndex> events,
                         std::initializer_list<Reason> reasons) {
    const auto found = std::ranges::find_if(events.rbegin(), events.rend(),
                                            [&](EventIndex event) { return has_reason(trace, event, reasons); });
    return found == events.rend() ? no_event : *found;
}

EventIndex last_decision(const Trace& trace, EventRange range, std::initializer_list<Reason> reasons) {
    for (EventIndex event = range.end; event-- > range.begin;) {
        if (has_reason(trace, event, reasons)) {
            return event;
        }
    }
    return no_event;
}

EventIndex probe_ending(const Trace& trace, EventIndex entry) {
    using enum Reason;
    return last_decision(trace, trace.extent(entry),
                         {GroundFound, ProbeRefused, NoGround, GroundTooSteep, GroundUnsupported, GroundBlocked});
}

} // namespace sweepscope::explain

#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/account.h"
#include "core/tools/explain/decision_text.h"
#include "core/tools/explain/phrases.h"

namespace sweepscope::explain {
namespace {

EventIndex obstruction_in(const Trace& trace, EventRange range) {
    using enum Reason;
    const SubStepStory story = read_story(trace, range);
    for (std::size_t i = story.encounters.size(); i-- > 0;) {
        // The only response within a placement is forgiveness.
        if (story.encounters[i].response == no_event) {
            return story.encounters[i].cause;
        }
    }
    return last_decision(trace, story.decisions, {LiftedOntoTerrain, LeftAllCells, Untested});
}

void blame(const Trace& trace, EventIndex event, Account& account) {
    if (event != no_event) {
        account.because += decision_text(trace, event);
        account.cause = trace.decision(event).element;
        account.event = event;
    }
}

Sentence settling_text(const Trace& trace, const TracedSweep& sweep) {
    const SubStepStory story = read_story(trace, sweep.events);
    if (const EventIndex air = last_decision(trace, story.decisions, {Reason::PlacedInAir}); air != no_event) {
        return say("It is left in the air, with nowhere to stand within {} below.", metres(trace.decision(air).limit));
    }
    if (story.ground_probe == no_event) {
        return {};
    }
    const Sentence ground = link(trace, trace.decision(probe_ending(trace, story.ground_probe)).element);
    const float drop =
        trace.state_at(story.ground_probe).path.curr_pos.frame.origin.z - sweep.result->position.frame.origin.z;
    return drop < 0.01f ? say("It stands on {}.", ground) : say("It drops {} onto {}.", metres(drop), ground);
}

Account stuck_in_fixed_geometry(const Trace& trace, EventRange range) {
    Account account{Happening::NotPlaced, "Not placed"};
    blame(trace, obstruction_in(trace, range), account);
    // A tree that has the centre in its solid, but no polygon to push it off, objects without naming anything.
    for (EventIndex event = range.end; account.because.empty() && event-- > range.begin;) {
        const auto* returned = trace.events[event].as<CallReturned>();
        if (returned != nullptr && returned->call == Call::BspPlacementInsert &&
            returned->state != TransitionState::OK) {
            account.cause = element_at(trace, event);
            account.event = event;
            account.because = say("the mover is inside the solid of {}, and no polygon was found to push it out by",
                                  link(trace, account.cause));
        }
    }
    const auto* decision = account.event == no_event ? nullptr : trace.events[account.event].as<Decision>();
    if (decision && decision->reason == Reason::PushedOut) {
        account.because += ", and is still not clear";
    }
    account.ending = "Other spots are tried only to get clear of objects.";
    return account;
}

Account placement_success(const Trace& trace, const TracedSweep& sweep, EventRange before_tries) {
    const Vec3 shift = sweep.to().get_offset(sweep.result->position);
    Account account{Happening::Placed, "Placed where asked"};
    const EventIndex pushed = last_decision(trace, before_tries, {Reason::PushedOut, Reason::LiftedOntoTerrain});
    if (sweep.sub_steps.size() > 1) {
        account.headline = say("Placed {} from the spot asked for, at try {}", metres(length(horizontal(shift))),
                               std::to_string(sweep.sub_steps.size()));
        account.because = "at that spot ";
        blame(trace, obstruction_in(trace, trace.extent(sweep.sub_steps.front())), account);
    } else if (pushed != no_event && length(shift) >= 0.01f) {
        account.headline = say("Placed {} from the spot asked for", metres(length(shift)));
        blame(trace, pushed, account);
        if (trace.decision(pushed).reason == Reason::LiftedOntoTerrain) {
            account.because = "that spot is below the terrain";
        }
    }
    if (account.cause) {
        const Position& fit = sweep.result->position;
        account.attempts = say("The nearest fit is in {}, at ({}).", link(fit.cell), format_vector(fit.frame.origin));
    }
    account.ending = settling_text(trace, sweep);
    return account;
}

} // namespace

Explanation explain_placement_try(const Trace& trace, EventIndex entry) {
    const EventRange range = trace.extent(entry);
    const CallReturned* returned = trace.returned(entry);
    if (returned != nullptr && (returned->state == TransitionState::OK || returned->answer == true)) {
        return {Happening::Placed, "Free: nothing overlaps this spot."};
    }
    Account account{Happening::NotPlaced, "Taken"};
    blame(trace, obstruction_in(trace, range), account);
    return account.told();
}

Explanation explain_placement(const Trace& trace, const TracedSweep& sweep) {
    const EventRange before_tries{sweep.events.begin,
                                  sweep.sub_steps.empty() ? sweep.events.end : sweep.sub_steps.front()};
    if (sweep.result->ok) {
        return placement_success(trace, sweep, before_tries).told();
    }
    if (sweep.sub_steps.empty()) {
        return stuck_in_fixed_geometry(trace, before_tries).told();
    }
    Account account{Happening::NotPlaced, "Not placed"};
    blame(trace, obstruction_in(trace, trace.extent(sweep.sub_steps.front())), account);
    if (const EventIndex full = last_decision(trace, sweep.events, {Reason::NoRoom}); full != no_event) {
        const std::string reach = metres(trace.decision(full).limit);
        account.ending = sweep.sub_steps.size() == 1 ? say("The mover is too large to search the {} round it.", reach)
                                                     : say("None of the {} spots tried within {} is free.",
                                                           std::to_string(sweep.sub_steps.size()), reach);
    } else if (last_decision(trace, sweep.events, {Reason::SlidingNotAllowed}) != no_event) {
        account.ending = "Sliding is off, so no other spot is tried.";
    } else {
        account.because = "the spot that was found is in no cell";
    }
    return account.told();
}

} // namespace sweepscope::explain

#include "core/debug/account.h"
#include "core/debug/decision_text.h"
#include "core/debug/phrases.h"

namespace sweepscope::debug {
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
        return say("It is left in the air: there is no ground to stand on within {}.",
                   metres(trace.decision(air).limit));
    }
    if (story.ground_probe == no_event) {
        return {};
    }
    const Sentence ground = link(trace, trace.decision(probe_ending(trace, story.ground_probe)).element);
    const float drop =
        trace.state_at(story.ground_probe).path.curr_pos.frame.origin.z - sweep.result->position.frame.origin.z;
    return drop < 0.01f ? say("It stands on {}.", ground) : say("It drops {} onto {}.", metres(drop), ground);
}

Account placement_success(const Trace& trace, const TracedSweep& sweep, EventRange before_tries) {
    const Vec3 shift = sweep.to().get_offset(sweep.result->position);
    Account account{Outcome::Placed, "Placed where asked"};
    const EventIndex pushed = last_decision(trace, before_tries, {Reason::PushedOut, Reason::LiftedOntoTerrain});
    if (sweep.sub_steps.size() > 1) {
        account.headline = say("Placed {} from the spot asked for, at try {}", metres(length(horizontal(shift))),
                               std::to_string(sweep.sub_steps.size()));
        account.because = "at that spot ";
        blame(trace, obstruction_in(trace, trace.extent(sweep.sub_steps.front())), account);
    } else if (pushed != no_event && length(shift) >= 0.01f) {
        account.headline = say("Placed {} from the spot asked for", metres(length(shift)));
        blame(trace, pushed, account);
    }
    account.ending = settling_text(trace, sweep);
    return account;
}

} // namespace

Explanation explain_placement_try(const Trace& trace, EventIndex entry) {
    const EventRange range = trace.extent(entry);
    const CallReturned* returned = trace.returned(entry);
    if (returned && (returned->state == TransitionState::OK || returned->answer == true)) {
        return {Outcome::Placed, "Free: nothing overlaps this spot."};
    }
    Account account{Outcome::NotPlaced, "Taken"};
    blame(trace, obstruction_in(trace, range), account);
    return account.told();
}

Explanation explain_placement(const Trace& trace, const TracedSweep& sweep) {
    const EventRange before_tries{sweep.events.begin,
                                  sweep.sub_steps.empty() ? sweep.events.end : sweep.sub_steps.front()};
    if (sweep.result->ok) {
        return placement_success(trace, sweep, before_tries).told();
    }
    Account account{Outcome::NotPlaced, "Not placed"};
    if (sweep.sub_steps.empty()) {
        blame(trace, obstruction_in(trace, before_tries), account);
        account.ending = "It could not be pushed clear of the fixed geometry, so no other spot is tried.";
        return account.told();
    }
    blame(trace, obstruction_in(trace, trace.extent(sweep.sub_steps.front())), account);
    if (const EventIndex full = last_decision(trace, sweep.events, {Reason::NoRoom}); full != no_event) {
        account.ending = say("None of the {} spots tried within {} is free.", format_number(trace.decision(full).value),
                             metres(trace.decision(full).limit));
    } else if (last_decision(trace, sweep.events, {Reason::SlidingNotAllowed}) != no_event) {
        account.ending = "Sliding is off, so no other spot is tried.";
    } else {
        account.because = "the spot that was found is in no cell";
    }
    return account.told();
}

} // namespace sweepscope::debug

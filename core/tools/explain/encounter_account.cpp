#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/account.h"
#include "core/tools/explain/decision_text.h"
#include "core/tools/explain/phrases.h"

namespace sweepscope::explain {
namespace {

/// A rise below this is a seam in the floor, not a step.
constexpr float least_step = 0.02f;
/// A smaller step is the ordinary business of getting onto a ramp.
constexpr float least_step_told = 0.1f;

float trial_height(const Trace& trace, EventIndex event) {
    return trace.state_at(event).path.check_pos.frame.origin.z;
}

/// The Decision that made a probe, a confirmation or a landing fail; no_event if it simply found nothing.
EventIndex culprit_before(const Trace& trace, EventIndex begin, EventIndex ending) {
    using enum Reason;
    return last_decision(trace, EventRange{begin, ending},
                         {Overlaps, CenterInSolid, OutOfReach, ProbeLeftAllCells, OpenSea, RestrictionRefused,
                          RestrictionUnknown, NoCell, OffTheMap, LiftedOntoTerrain, Settled});
}

/// What a spot that is not free is taken by, in the conditional.
Sentence blocker_text(const Trace& trace, EventIndex culprit) {
    const Decision& decision = trace.decision(culprit);
    const std::string sphere = sphere_name(trace.state_at(culprit).mover, decision.sphere);
    switch (decision.reason) {
    case Reason::Overlaps:
        return say("{} would overlap {}", sphere, link(trace, decision.element));
    case Reason::CenterInSolid:
        return say("{} would be inside {}", sphere, link(trace, decision.element));
    case Reason::LiftedOntoTerrain:
        return say("{} would be {} under {}", sphere, metres(decision.value), link(trace, decision.element));
    case Reason::Settled:
        return say("the foot was still being lifted, last by {}, when the attempts ran out",
                   link(trace, decision.element));
    default:
        return decision_text(trace, culprit);
    }
}

struct ProbeFailure {
    Sentence text;
    /// The Decision that names what is to blame.
    EventIndex event = no_event;
};

ProbeFailure probe_failure(const Trace& trace, EventIndex entry) {
    const EventIndex ending = probe_ending(trace, entry);
    const Reason reason = trace.decision(ending).reason;
    const EventIndex culprit = culprit_before(trace, entry, ending);
    if (culprit != no_event && (reason == Reason::GroundBlocked || reason == Reason::ProbeRefused)) {
        return {blocker_text(trace, culprit), culprit};
    }
    return {decision_text(trace, ending), ending};
}

Sentence step_up_failure(const Trace& trace, const Encounter& encounter) {
    if (trace.events[encounter.step_up].as<Decision>()) {
        const Decision& too_high = trace.decision(encounter.step_up);
        return say("Stepping up failed: its top is {} up, and the limit is {}.", metres(too_high.value),
                   metres(too_high.limit));
    }
    const EventIndex ending = probe_ending(trace, encounter.step_up);
    const Decision& end = trace.decision(ending);
    const SpherePath& probe = trace.state_at(ending).path;
    const float rise = trial_height(trace, ending) - trial_height(trace, encounter.step_up);
    const bool found_nothing =
        end.reason == Reason::NoGround || (end.reason == Reason::GroundBlocked && rise < least_step);
    if (!found_nothing) {
        const ProbeFailure failure = probe_failure(trace, encounter.step_up);
        const Decision& blamed = trace.decision(failure.event);
        const bool same_wall =
            blamed.reason == Reason::Overlaps && blamed.element == trace.decision(encounter.cause).element;
        const Sentence why = same_wall ? "the obstacle would still be in the way" : failure.text;
        return end.reason == Reason::GroundBlocked
                   ? say("Stepping up {} onto {} failed: {}.", metres(rise), link(trace, end.element), why)
                   : say("Stepping up failed: {}.", why);
    }
    const Decision& hit = trace.decision(encounter.cause);
    if (hit.element.kind == ElementKind::PhysicsPolygon && hit.normal.z > z_for_landing &&
        hit.normal.z <= probe.walkable_allowance) {
        return say("It slopes {}, steeper than the walkable {}.", slope(hit.normal.z), slope(probe.walkable_allowance));
    }
    return say("Stepping up failed: no walkable surface within {}.", metres(probe.step_down_amt));
}

bool stepped_up(const Trace& trace, const Encounter& encounter) {
    const bool tried = encounter.step_up != no_event && trace.events[encounter.step_up].as<CallEntered>() != nullptr;
    const CallReturned* returned = tried ? trace.returned(encounter.step_up) : nullptr;
    return returned != nullptr && returned->answer.value_or(false);
}

void tell_step_up(const Trace& trace, const Encounter& encounter, Account& account) {
    const EventIndex ending = probe_ending(trace, encounter.step_up);
    const float rise = trial_height(trace, ending) - trial_height(trace, encounter.step_up);
    account.outcome = rise < least_step_told ? Happening::Nothing : Happening::SteppedUp;
    account.cause = trace.decision(ending).element;
    account.event = ending;
    account.headline = say("Stepped up {} onto {}", metres(rise), link(trace, account.cause));
    account.because = {};
}

/// Why the mover cannot stand where it was going.
Sentence ground_ahead_text(const Trace& trace, EventIndex probe) {
    const EventIndex ending = probe_ending(trace, probe);
    const Mover& mover = trace.state_at(ending).mover;
    switch (trace.decision(ending).reason) {
    case Reason::NoGround: {
        const bool whole_height = mover.sphere_count > 1 && mover.flags.has(MoverFlag::OnWalkable);
        return say("there is no ground ahead within a drop of {}",
                   metres(whole_height ? mover.step_down : trace.decision(ending).limit));
    }
    case Reason::GroundUnsupported:
        return "there would be no ground under the middle of the foot";
    case Reason::GroundBlocked:
        return say("there is no room to stand ahead, where {}", probe_failure(trace, probe).text);
    default:
        return probe_failure(trace, probe).text;
    }
}

void tell_edge(const Trace& trace, const Encounter& encounter, Account& account) {
    const Decision& edge = trace.decision(encounter.cause);
    const Sentence ahead = ground_ahead_text(trace, encounter.probe);
    if (edge.reason == Reason::AtEdge) {
        account.attempts = say("The edge holds it because {}.", ahead);
        return;
    }
    account.because = ahead;
    const EventIndex blamed = probe_failure(trace, encounter.probe).event;
    if (trace.decision(blamed).element) {
        account.cause = trace.decision(blamed).element;
        account.event = blamed;
    }
    if (edge.reason == Reason::WalkedOff) {
        account.outcome = Happening::WalkedOff;
        account.headline = "Left the ground";
        const MoverFlags flags = trace.state_at(encounter.cause).mover.flags;
        const bool would_be_held = flags.has(MoverFlag::OnWalkable) && !flags.has(MoverFlag::EdgeSlide);
        account.attempts = would_be_held ? "Without EdgeSlide, an edge does not hold the mover back." : "";
    } else if (trace.decision(probe_ending(trace, encounter.probe)).reason != Reason::GroundBlocked) {
        account.attempts = "It is at no polygon's edge that it could slide along.";
    }
}

void tell_failed_landing(const Trace& trace, const Encounter& encounter, Account& account) {
    const Decision& response = trace.decision(encounter.response);
    const Decision& touch = trace.decision(encounter.cause);
    const EventIndex culprit = culprit_before(trace, encounter.cause, encounter.response);
    if (response.reason == Reason::LandingBlocked && culprit != no_event) {
        account.attempts = say("Landing failed: {}.", blocker_text(trace, culprit));
    } else if (response.reason == Reason::LandingUnsupported) {
        account.attempts = "Landing failed: only the rim of the foot would be on the ground.";
    } else if (last_decision(trace, EventRange{encounter.cause, encounter.response}, {Reason::NotStandable}) !=
               no_event) {
        account.attempts = "Landing failed: nothing can stand on a creature.";
    } else if (touch.normal.z <= z_for_landing) {
        account.attempts = {}; // that a wall is no place to land needs no telling
    } else if (response.reason == Reason::LandingOnNoGround) {
        account.attempts = "Landing failed: there is no point of this move at which the foot rests on it.";
    } else {
        account.attempts = say("Landing failed: {}.", decision_text(trace, encounter.response));
    }
}

void tell_landing(const Trace& trace, const Encounter& encounter, Account& account) {
    const EventIndex set = last_set(trace, encounter.response, SweepField::ContactPlane);
    account.outcome = Happening::Landed;
    account.cause = set == no_event ? account.cause : element_at(trace, set);
    account.event = encounter.response;
    account.headline = say("Landed on {}", link(trace, account.cause));
    account.because = {};
}

void tell_passing(const Trace& trace, const Encounter& encounter, Account& account) {
    const Decision& response = trace.decision(encounter.response);
    const bool ghost = trace.state_at(encounter.response).mover.state.has(PhysicsFlag::Ethereal);
    const char* ethereal = ghost ? "the mover is ethereal" : "it is ethereal";
    account = {Happening::PassedThrough,
               say("Passed through {}", link(trace, response.element)),
               response.reason == Reason::ForgivenEthereal ? ethereal
                                                           : "it is a creature, and the mover has IgnoreCreatures",
               {},
               {},
               response.element,
               encounter.cause};
}

void tell_response(const Trace& trace, const Encounter& encounter, Account& account) {
    const Decision& response = trace.decision(encounter.response);
    switch (response.reason) {
    case Reason::SlidAlongGround:
    case Reason::SlidAlongSurface:
    case Reason::SlideHalved:
        account.outcome = Happening::Slid;
        account.headline = "Slid";
        break;
    case Reason::SlideTooShort:
        account.ending = response.value < 0.0005f
                             ? "It is met head-on, so there is nowhere to slide."
                             : say("Sliding failed: only {} of the move runs along it, and the least allowed is {}.",
                                   metres(response.value), metres(response.limit));
        break;
    case Reason::SlideOpposed:
        account.ending = "It faces the ground squarely, so there is no line to slide along.";
        break;
    case Reason::ForgivenEthereal:
    case Reason::ForgivenCreature:
        tell_passing(trace, encounter, account);
        break;
    case Reason::Landed:
        tell_landing(trace, encounter, account);
        break;
    case Reason::NoDirection:
        account.because = decision_text(trace, encounter.response);
        break;
    default:
        tell_failed_landing(trace, encounter, account);
    }
}

void tell_cause(const Trace& trace, const Encounter& encounter, Account& account) {
    switch (trace.decision(encounter.cause).reason) {
    case Reason::TurnedByCliff:
        account.outcome = Happening::Slid;
        account.headline = "Turned aside";
        break;
    case Reason::TouchedBack:
        account.attempts = "A touch from behind or alongside counts as a hit.";
        break;
    case Reason::ClipFailed:
        account.attempts = "No point of touch was found, so the whole sub-step is undone.";
        break;
    case Reason::Overlaps:
    case Reason::CenterInSolid:
        if (encounter.response == no_event && trace.state_at(encounter.cause).path.obstruction_ethereal) {
            account.attempts = "It is both Static and Ethereal, which blocks on any overlap, with no slide.";
        }
        break;
    case Reason::WalkedOff:
    case Reason::NoEdgeFound:
    case Reason::EdgeNotCrossed:
    case Reason::AtEdge:
        if (encounter.probe != no_event) {
            tell_edge(trace, encounter, account);
        }
        break;
    default:
        break;
    }
}

} // namespace

Account account_of(const Trace& trace, const Encounter& encounter) {
    Account account{Happening::Stopped, "Stopped", decision_text(trace, encounter.cause)};
    account.cause = trace.decision(encounter.cause).element;
    account.event = encounter.cause;
    if (stepped_up(trace, encounter)) {
        tell_step_up(trace, encounter, account);
        return account;
    }
    tell_cause(trace, encounter, account);
    if (encounter.step_up != no_event) {
        account.attempts.then(step_up_failure(trace, encounter));
    }
    if (encounter.response != no_event) {
        tell_response(trace, encounter, account);
    }
    return account;
}

} // namespace sweepscope::explain

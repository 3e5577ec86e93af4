#include "core/tools/explain/account.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

/// A slide that keeps less of the move than this looks like a stop to whoever is playing.
constexpr float least_share_of_a_slide = 0.1f;

/// "0.31 of 2 m".
std::string share_text(float got, float wanted) {
    return fmt::format("{} of {}", format_number(got), metres(wanted));
}

void add_progress(Account& account, float got, float wanted) {
    if (account.outcome == Happening::Slid && got < least_share_of_a_slide * wanted) {
        account.outcome = Happening::Stopped;
        account.headline = "Stopped";
    }
    if (account.outcome == Happening::Stopped && got >= 0.0005f) {
        account.headline += say(" after {}", share_text(got, wanted));
    } else if (account.outcome == Happening::Slid && got < 0.99f * wanted) {
        account.ending = say("It went {}.", share_text(got, wanted)).then(account.ending);
    }
}

/// A hit says more than being turned by the sliding normal that it left.
bool is_own_hit(const Trace& trace, const Account& account) {
    return account.event != no_event && trace.events[account.event].as<Decision>() != nullptr;
}

/// The sub-step that tells the sweep best. A stop that later sub-steps got round is a slide.
Account principal_account(const Trace& trace, const TracedSweep& sweep) {
    std::vector<Account> accounts;
    accounts.reserve(sweep.sub_steps.size());
    for (const EventIndex entry : sweep.sub_steps) {
        accounts.push_back(account_of(trace, trace.extent(entry)));
    }
    if (accounts.empty()) {
        return account_of(trace, sweep.events);
    }
    const Account last = accounts.back();
    if (last.outcome == Happening::Stopped) {
        const auto hit = std::ranges::find_if(accounts.rbegin(), accounts.rend(), [&](const Account& account) {
            return account.cause == last.cause && account.outcome >= Happening::Slid && is_own_hit(trace, account);
        });
        Account account = hit == accounts.rend() ? last : *hit;
        account.outcome = Happening::Stopped;
        account.headline = "Stopped";
        return account;
    }
    Account account = *std::ranges::max_element(
        accounts, {}, [&](const Account& a) { return std::pair(a.outcome, is_own_hit(trace, a)); });
    if (account.outcome >= Happening::Slid && account.outcome <= Happening::Stopped &&
        last_decision(trace, sweep.events, {Reason::EndedByFirstHit}) != no_event) {
        account.outcome = Happening::Stopped;
        account.headline = "Stopped";
        account.ending = sweep.mover().flags.has(MoverFlag::IsViewer)
                             ? ""
                             : "A PathClipped mover goes no further than its first hit.";
    } else if (account.outcome == Happening::Stopped) {
        account.outcome = Happening::Slid;
        account.headline = "Slid";
        account.ending = {};
    }
    if (account.outcome > Happening::Slipped || account.outcome == Happening::Rested) {
        return deciding_account(trace, sweep.events, account, accounts);
    }
    Account plain = unhindered(trace, sweep.events);
    const auto slid = std::ranges::find_if(accounts, [](const Account& part) { return !part.aside.empty(); });
    plain.aside = slid == accounts.end() ? Sentence() : slid->aside;
    return plain;
}

void tell_as_camera(Account& account, float pulled_in) {
    if (account.outcome == Happening::Stopped || account.outcome == Happening::Slid) {
        account.outcome = Happening::PulledIn;
        account.headline = say("Pulled in {}", metres(pulled_in));
    }
}

Sentence cell_change(const Trace& trace, EventRange range) {
    const CellId from = trace.state_at(range.begin).curr_cell;
    const TraceState& end = trace.state_at(range.end - 1);
    const bool news = end.curr_cell && end.curr_cell != from && (from.is_indoors() || end.curr_cell.is_indoors());
    return news && !end.mover.flags.has(MoverFlag::IsViewer) ? say("It is now in {}.", link(end.curr_cell))
                                                             : Sentence();
}

/// A probe that has a target is a test of sight.
Sentence sight_verdict(const Trace& trace, const TracedSweep& sweep) {
    const ObjectId target = sweep.mover().target;
    if (sweep.purpose != Purpose::Probe || !target) {
        return {};
    }
    const bool reached = sweep.result->ok && std::ranges::count(sweep.result->collisions.collide_objects, target) > 0;
    const bool melee = !sweep.mover().state.has(PhysicsFlag::Missile);
    Sentence verdict = say("{} {} {}.", reached ? "Can" : "Cannot", melee ? "strike" : "see",
                           link(trace, Element::of(ObjectRef::spawn(target))));
    if (const float apart = distance(sweep.from(), sweep.to()); melee && (apart < 0.6f || apart > 4)) {
        verdict.then(say("They are {} apart, and ACE makes this test only from 0.6 to 4 m.", metres(apart)));
    }
    return verdict;
}

Explanation failure_of(const Trace& trace) {
    return {Happening::Failed, say("No answer: {}.", trace.error)};
}

} // namespace

std::span<const Named<Happening>> names_of(Happening /*tag*/) {
    using enum Happening;
    static constexpr auto names = std::to_array<Named<Happening>>({
        {Nothing, "nothing"},
        {Rested, "rested"},
        {Clear, "clear"},
        {Walked, "walked"},
        {Flew, "flew"},
        {Slipped, "slipped"},
        {PassedThrough, "passed-through"},
        {SteppedDown, "stepped-down"},
        {SteppedUp, "stepped-up"},
        {WalkedOff, "left-ground"},
        {Landed, "landed"},
        {Placed, "placed"},
        {Slid, "slid"},
        {PulledIn, "pulled-in"},
        {Stopped, "stopped"},
        {NotPlaced, "not-placed"},
        {LeftWorld, "left-world"},
        {Failed, "failed"},
    });
    return names;
}

TransitionState Explanation::result() const {
    if (outcome >= Happening::Stopped) {
        return TransitionState::Collided;
    }
    if (outcome == Happening::Slid) {
        return TransitionState::Slid;
    }
    const bool adjusted = outcome == Happening::Landed || outcome == Happening::PulledIn;
    return adjusted ? TransitionState::Adjusted : TransitionState::OK;
}

Explanation explain_sub_step(const Trace& trace, EventIndex entry) {
    if (!trace.returned(entry)) {
        return failure_of(trace);
    }
    if (trace.sweep_at(entry).is_placement()) {
        return explain_placement_try(trace, entry);
    }
    const EventRange range = trace.extent(entry);
    const TracedSweep& sweep = trace.sweep_at(entry);
    Account account = account_of(trace, range);
    const Position& end = trace.state_at(range.end - 1).path.curr_pos;
    if (sweep.mover().flags.has(MoverFlag::IsViewer)) {
        tell_as_camera(account, distance(end, sweep.to()));
    } else {
        const float stride = length(trace.state_at(range.end - 1).path.global_offset);
        const EventIndex bent = last_decision(trace, range, {Reason::BentAlongWall, Reason::BentAlongCrease});
        add_progress(account, distance(trace.state_at(entry).path.curr_pos, end),
                     bent == no_event ? stride : trace.decision(bent).limit);
    }
    account.ending.then(cell_change(trace, range));
    return account.told();
}

Explanation explain_sweep(const Trace& trace, const TracedSweep& sweep) {
    if (!sweep.result) {
        return failure_of(trace);
    }
    if (sweep.is_placement()) {
        return explain_placement(trace, sweep);
    }
    Account account = principal_account(trace, sweep);
    const Position& end = sweep.result->position;
    if (sweep.mover().flags.has(MoverFlag::IsViewer)) {
        tell_as_camera(account, distance(end, sweep.to()));
    } else {
        add_progress(account, distance(sweep.from(), end), distance(sweep.from(), sweep.to()));
    }
    account.ending.then(cell_change(trace, sweep.events));
    Explanation told = account.told();
    told.sentence = sight_verdict(trace, sweep).then(told.sentence);
    return told;
}

} // namespace sweepscope::explain

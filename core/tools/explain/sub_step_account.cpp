#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/account.h"
#include "core/tools/explain/decision_text.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

/// A smaller drop is the ordinary business of following the ground over a brow.
constexpr float least_drop = 0.1f;
/// Two degrees.
constexpr float level_z = 0.9994f;

Vec3 moved_in(const Trace& trace, EventRange range) {
    return trace.state_at(range.begin).path.curr_pos.get_offset(trace.state_at(range.end - 1).path.curr_pos);
}

/// The sliding normal of an earlier hit bent or cancelled the sub-step before anything was tested.
Account held_by_wall(const Trace& trace, EventIndex event) {
    const Decision& decision = trace.decision(event);
    const bool cancelled = decision.reason == Reason::CancelledByWall;
    Account account{cancelled ? Happening::Stopped : Happening::Slid, cancelled ? "Stopped" : "Slid"};
    const EventIndex set = last_set(trace, event, SweepField::CollisionNormal);
    const EarlierHit hit = set == no_event ? trace.earlier_hit.value_or(EarlierHit{})
                                           : EarlierHit{trace.tick, element_at(trace, set),
                                                        trace.state_at(set).collisions.collision_normal.value};
    account.cause = hit.element;
    account.event = set;
    account.is_inherited = true;
    const Sentence wall = hit.element ? link(trace, hit.element) : "a wall met earlier";
    const std::string when = hit.element && set == no_event ? fmt::format(" in tick {}", hit.tick) : "";
    // Any hit leaves a sliding normal, even a landing on ground that could be walked up.
    account.because = hit.normal.z >= trace.rules.floor_z()
                          ? say("meeting {}{} left a sliding normal, which acts as a wall", wall, when)
                          : say("the mover is still pressing against {}{}", wall, when.empty() ? when : ", met" + when);
    const std::string normal = format_vector(decision.normal, 2);
    account.attempts = cancelled ? say("The sliding normal ({}) cancels the whole move, so nothing is tested.", normal)
                                 : say("The sliding normal ({}) turns the move along it.", normal);
    if (cancelled && set == no_event && trace.earlier_hit) {
        account.ending = "That lasts until the mover turns or backs off, even if the obstacle has gone.";
    }
    return account;
}

/// Statics go by their model, so two of a kind would otherwise read as one.
Sentence other_cause(const Trace& trace, const Element& other, const Element& cause) {
    return trace.describe(other) == trace.describe(cause) ? Sentence("another like it", other) : link(trace, other);
}

/// Slides that keep pushing the mover from one thing into another use up its attempts.
Account out_of_attempts(const Trace& trace, const SubStepStory& story, std::vector<Account> accounts) {
    std::erase_if(accounts, [](const Account& account) { return account.outcome <= Happening::PassedThrough; });
    if (accounts.empty()) {
        const EventIndex lift = last_decision(trace, story.decisions, {Reason::LiftedOntoTerrain, Reason::Settled});
        const EventIndex event = lift == no_event ? last_decision(trace, story.decisions, {Reason::Refused}) : lift;
        return {Happening::Stopped,
                "Stopped",
                decision_text(trace, event),
                {},
                "The position was still being corrected when the attempts ran out.",
                trace.decision(event).element,
                event};
    }
    Account account = accounts.back();
    const auto other = std::ranges::find_if(accounts, [&](const Account& a) { return a.cause != account.cause; });
    account.outcome = Happening::Stopped;
    if (account.because.empty()) {
        account.because = say("the foot could not come to rest on {}", link(trace, account.cause));
    }
    account.headline = "Stopped";
    account.ending = other != accounts.end() && other->cause
                         ? say("It is wedged between this and {}: sliding along each leads into the other.",
                               other_cause(trace, other->cause, account.cause))
                         : "Turning aside did not clear it before the attempts ran out.";
    return account;
}

Account refusal(const Trace& trace, const SubStepStory& story, std::vector<Account> accounts) {
    // A pending landing is answered last, but a refusal that comes before that is final.
    const auto last_stop = std::ranges::find_if(accounts.rbegin(), accounts.rend(), [](const Account& account) {
        return account.outcome == Happening::Stopped;
    });
    const bool exhausted = last_decision(trace, story.decisions, {Reason::OutOfAttempts}) != no_event;
    if (last_stop == accounts.rend() || (exhausted && last_stop != accounts.rbegin())) {
        return out_of_attempts(trace, story, std::move(accounts));
    }
    Account account = *last_stop;
    const auto turned = std::find_if(last_stop, accounts.rend(), [&](const Account& earlier) {
        return earlier.outcome == Happening::Slid && earlier.cause && earlier.cause != account.cause;
    });
    if (turned != accounts.rend()) {
        account.ending =
            say("It is in a corner: sliding along {} led into this.", other_cause(trace, turned->cause, account.cause));
    }
    return account;
}

std::optional<Account> step_down_account(const Trace& trace, const SubStepStory& story) {
    if (story.ground_probe == no_event) {
        return std::nullopt;
    }
    const EventIndex found = probe_ending(trace, story.ground_probe);
    const Element& ground = trace.decision(found).element;
    const float drop = trace.state_at(found).path.global_offset.z - moved_in(trace, story.range).z;
    if (drop < least_drop) {
        return std::nullopt;
    }
    return Account{Happening::SteppedDown,
                   say("Stepped down {} onto {}", metres(drop), link(trace, ground)),
                   {},
                   {},
                   {},
                   ground,
                   found};
}

std::optional<Account> terrain_landing(const Trace& trace, const SubStepStory& story) {
    const EventIndex touch = last_decision(trace, story.decisions, {Reason::LiftedOntoTerrain, Reason::OnTerrain});
    if (touch == no_event || trace.state_at(touch).mover.flags.has(MoverFlag::Contact)) {
        return std::nullopt;
    }
    const Element& ground = trace.decision(touch).element;
    return Account{Happening::Landed, say("Landed on {}", link(trace, ground)), {}, {}, {}, ground, touch};
}

Account acceptance(const Trace& trace, const SubStepStory& story, std::vector<Account> accounts) {
    using enum Reason;
    for (Account& account : accounts) {
        // A later attempt got by it.
        if (account.outcome == Happening::Stopped) {
            account.outcome = Happening::Slid;
            account.headline = "Slid";
            account.ending = {};
        }
    }
    accounts.push_back(unhindered(trace, story.range));
    for (const auto& account : {step_down_account(trace, story), terrain_landing(trace, story)}) {
        if (account) {
            accounts.push_back(*account);
        }
    }
    if (const EventIndex bent = last_decision(trace, story.decisions, {BentAlongWall, BentAlongCrease});
        bent != no_event) {
        accounts.push_back(held_by_wall(trace, bent));
    }
    if (const EventIndex left = last_decision(trace, story.decisions, {LeftAllCells, Untested}); left != no_event) {
        accounts.push_back({Happening::LeftWorld, "Out of the level", decision_text(trace, left), {}, {}, {}, left});
    }
    Account account = *std::ranges::max_element(accounts, {}, &Account::outcome);
    account = deciding_account(trace, story.range, account, accounts);
    const TraceState& end = trace.state_at(story.range.end - 1);
    if (account.outcome == Happening::Landed && !end.mover.flags.has(MoverFlag::OnWalkable)) {
        account.ending = say("At {} it is too steep to stand on; the limit is {}.",
                             slope(end.collisions.contact_plane.value.plane.normal.z), slope(trace.rules.floor_z()));
    }
    return account;
}

Sentence stationary_fall_note(const Trace& trace, const SubStepStory& story, Happening outcome) {
    if (last_decision(trace, story.decisions, {Reason::FloorInvented}) != no_event) {
        return "It has got nowhere three times, so it is given an invisible floor to stand on.";
    }
    const EventIndex counted = last_decision(trace, story.decisions, {Reason::StationaryFall});
    return counted == no_event || outcome != Happening::Stopped
               ? Sentence()
               : say("This counts as stationary fall {} of 3.", format_number(trace.decision(counted).value));
}

Sentence walk_text(const Trace& trace, EventRange range, const Vec3& moved) {
    const Contact& ground = trace.state_at(range.end - 1).collisions.contact_plane.value;
    Sentence text = say("Walked {}", metres(length(moved)));
    if (ground.plane.normal.z < level_z) {
        const bool climbs = std::abs(moved.z) > 0.02f * length(moved);
        const char* way = moved.z > 0 ? "up" : "down";
        text += say(" {} a slope of {}", climbs ? way : "across", slope(ground.plane.normal.z));
    }
    if (const EventIndex wading = last_decision(trace, range, {Reason::Wading}); wading != no_event && ground.water) {
        text += say(", wading {} deep", metres(trace.decision(wading).value));
    }
    return text;
}

} // namespace

Explanation Account::told() const {
    Sentence sentence = because.empty() ? say("{}.", headline) : say("{}: {}.", headline, because);
    return {outcome, sentence.then(attempts).then(aside).then(ending), cause, event};
}

Account unhindered(const Trace& trace, EventRange range) {
    const TraceState& end = trace.state_at(range.end - 1);
    const Vec3 moved = moved_in(trace, range);
    const std::string way = metres(length(moved));
    if (end.mover.flags.has(MoverFlag::IsViewer)) {
        return {Happening::Clear, "Clear", "nothing is in the camera's way"};
    }
    if (!end.mover.flags.has(MoverFlag::Contact)) {
        const bool upright = std::abs(moved.z) > length(horizontal(moved));
        const char* verb = moved.z < 0 ? "Fell" : "Rose";
        return {Happening::Flew, say("{} {} through the air", upright ? verb : "Flew", way)};
    }
    if (end.mover.flags.has(MoverFlag::OnWalkable)) {
        return {Happening::Walked, walk_text(trace, range, moved)};
    }
    const Element ground = source_of(trace, range.end - 1, SweepField::ContactPlane);
    return {Happening::Slipped,
            say("Slipped {}", way),
            say("{} slopes {}, steeper than the walkable {}", ground ? link(trace, ground) : "the ground",
                slope(end.collisions.contact_plane.value.plane.normal.z), slope(trace.rules.floor_z())),
            {},
            {},
            ground};
}

Account deciding_account(const Trace& trace, EventRange range, const Account& slide,
                         std::span<const Account> accounts) {
    if (slide.outcome != Happening::Slid || trace.state_at(range.begin).mover.flags.has(MoverFlag::IsViewer)) {
        return slide;
    }
    const TracedSweep& sweep = trace.sweep_at(range.begin);
    const Vec3 moved = moved_in(trace, range);
    const float share =
        range == sweep.events ? 1 : 1 / static_cast<float>(std::max<std::size_t>(sweep.sub_steps.size(), 1));
    const Vec3 wanted = sweep.from().get_offset(sweep.to()) * share;
    const float climb = std::abs(moved.z - wanted.z);
    const float turned = length(horizontal(moved - wanted));

    Account decider = unhindered(trace, range);
    for (const Account& account : accounts) {
        if (account.outcome >= Happening::SteppedDown && account.outcome <= Happening::Landed &&
            account.outcome >= decider.outcome) {
            decider = account;
        }
    }
    const bool changed_level = decider.outcome >= Happening::SteppedDown;
    const bool climbed = decider.outcome == Happening::Walked && climb >= least_drop;
    const bool hardly_turned = turned < 0.02f * length(wanted);
    if (slide.is_inherited ? !(changed_level || climbed || hardly_turned) : !(changed_level && climb > turned)) {
        return slide;
    }
    const Sentence wall = slide.cause ? link(trace, slide.cause) : "a wall met earlier";
    decider.aside = slide.is_inherited && hardly_turned ? Sentence() : say("On the way it slid along {}.", wall);
    return decider;
}

Account account_of(const Trace& trace, EventRange sub_step) {
    using enum Reason;
    const SubStepStory story = read_story(trace, sub_step);
    if (const EventIndex cancelled = last_decision(trace, story.decisions, {CancelledByWall}); cancelled != no_event) {
        return held_by_wall(trace, cancelled);
    }
    if (const EventIndex none = last_decision(trace, story.decisions, {NoMovement, TooShortToMove}); none != no_event) {
        const bool into_ground = last_decision(trace, story.decisions, {BentAlongGround}) != no_event;
        return {Happening::Rested,
                "Did not move",
                into_ground ? "the move points straight into the ground" : decision_text(trace, none),
                {},
                {},
                {},
                none};
    }
    std::vector<Account> accounts;
    accounts.reserve(story.encounters.size());
    for (const Encounter& encounter : story.encounters) {
        accounts.push_back(account_of(trace, encounter));
    }
    const bool refused = last_decision(trace, story.decisions, {Refused}) != no_event;
    Account account =
        refused ? refusal(trace, story, std::move(accounts)) : acceptance(trace, story, std::move(accounts));
    account.ending.then(stationary_fall_note(trace, story, account.outcome));
    return account;
}

} // namespace sweepscope::explain

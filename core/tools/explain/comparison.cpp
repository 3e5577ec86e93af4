#include "core/tools/explain/comparison.h"

#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/decision_text.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"
#include "core/tools/explain/why_not.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

/// One trace's share of the stretch in which the two part.
struct TraceStretch {
    const Trace* trace = nullptr;
    EventRange range;
    /// The Decisions that moved or stopped the mover, and how many of them the other trace also made.
    std::vector<EventIndex> telling;
    std::size_t shared = 0;

    const Decision& decision(EventIndex event) const { return trace->decision(event); }
    EventIndex first_unshared() const { return shared < telling.size() ? telling[shared] : no_event; }
    const TraceState& end_state() const { return trace->state_at(range.end - 1); }
    std::string name() const { return rules_name(trace->rules); }
};

bool same_normal(const Sticky<Vec3>& a, const Sticky<Vec3>& b) {
    return a.valid == b.valid && (!a.valid || nearly_equal(a.value, b.value));
}

bool same_outcome(const TraceState& a, const TraceState& b) {
    const CollisionInfo& x = a.collisions;
    const CollisionInfo& y = b.collisions;
    return a.path.curr_pos.is_equal(b.path.curr_pos) && a.mover.flags == b.mover.flags &&
           same_normal(x.collision_normal, y.collision_normal) && same_normal(x.sliding_normal, y.sliding_normal) &&
           x.collide_objects == y.collide_objects && x.collided_with_environment == y.collided_with_environment &&
           x.frames_stationary_fall == y.frames_stationary_fall;
}

TraceStretch stretch_of(const Trace& trace, EventRange range) {
    TraceStretch stretch{&trace, range};
    for (EventIndex index = range.begin; index < range.end; ++index) {
        if (const auto* decision = trace.events[index].as<Decision>();
            decision && traits_of(decision->reason).telling) {
            stretch.telling.push_back(index);
        }
    }
    return stretch;
}

void match_decisions(TraceStretch& a, TraceStretch& b) {
    const auto alike = [&](EventIndex in_a, EventIndex in_b) {
        const Decision& x = a.decision(in_a);
        const Decision& y = b.decision(in_b);
        return x.reason == y.reason && x.element == y.element && x.sphere == y.sphere &&
               nearly_equal(x.normal, y.normal);
    };
    a.shared = b.shared =
        static_cast<std::size_t>(std::ranges::mismatch(a.telling, b.telling, alike).in1 - a.telling.begin());
}

/// The first thing that `one` met after they parted and `other` did not meet at all; no_event if there is none.
EventIndex met_alone(const TraceStretch& one, const TraceStretch& other) {
    const auto meets = [](const Decision& decision) {
        return decision.element &&
               (traits_of(decision.reason).hit || (decision.reason == Reason::Settled && decision.element.object));
    };
    for (const EventIndex event : std::span(one.telling).subspan(one.shared)) {
        const Decision& mine = one.decision(event);
        const auto also_met = [&](EventIndex theirs) {
            return meets(other.decision(theirs)) && other.decision(theirs).element == mine.element;
        };
        if (meets(mine)) {
            return std::ranges::any_of(other.telling, also_met) ? no_event : event;
        }
    }
    return no_event;
}

std::string mover_text(const Mover& mover) {
    const Sphere& top = mover.used_spheres().back();
    return fmt::format("{} high and {} in radius, with a step-up of {}",
                       metres((top.center.z + top.radius) * mover.scale), metres(mover.spheres[0].radius * mover.scale),
                       metres(mover.step_up));
}

Sentence mover_difference(const TraceStretch& a, const TraceStretch& b) {
    const std::string first = mover_text(a.end_state().mover);
    const std::string second = mover_text(b.end_state().mover);
    return first == second ? Sentence()
                           : say("Under {} the mover is {}; under {} it is {}.", a.name(), first, b.name(), second);
}

std::optional<Parting> part_by_meeting(const World& world, const std::array<TraceStretch, 2>& sides, std::size_t met_by,
                                       EventIndex event) {
    const TraceStretch& one = sides[met_by];
    const TraceStretch& other = sides[1 - met_by];
    Parting parting{.element = one.decision(event).element};
    WorldView view(world, other.trace->rules);
    const WhyNot missed = why_not(*other.trace, view, parting.element, other.range);
    if (missed.gate == Gate::Hit) {
        return std::nullopt;
    }
    parting.events[met_by] = event;
    parting.events[1 - met_by] = missed.event == no_event ? other.range.end - 1 : missed.event;
    const Sentence met = one.decision(event).reason == Reason::Settled
                             ? say("the foot came to rest on {}", link(*one.trace, parting.element))
                             : decision_text(*one.trace, event);
    parting.sentence =
        missed.gate == Gate::NoSuchThing
            ? say("Under {}, {}. Under {} there is no such shape.", one.name(), met, other.name())
            : say("Under {}, {}. Under {} it did not meet that. {}", one.name(), met, other.name(), missed.sentence);
    return parting;
}

Sentence own_story(const TraceStretch& side) {
    const Trace& trace = *side.trace;
    const TracedSweep& sweep = trace.sweep_at(side.range.begin);
    return (side.range == sweep.events ? explain_sweep(trace, sweep) : explain_sub_step(trace, side.range.begin))
        .sentence;
}

std::string kept_normal_text(const Sticky<Vec3>& normal) {
    return normal.valid ? format_vector(normal.value, 4) : "none";
}

std::string contact_text(const Sticky<Contact>& contact) {
    return contact.valid ? fmt::format("a contact plane of cell {}, with normal {}", contact.value.cell,
                                       format_vector(contact.value.plane.normal))
                         : "no contact plane";
}

/// For two stretches whose stories read alike.
Sentence end_state_text(const TraceStretch& side, const TraceStretch& other) {
    const TraceState& end = side.end_state();
    const CollisionInfo& info = end.collisions;
    if (!end.path.curr_pos.is_equal(other.end_state().path.curr_pos)) {
        return say("it ends at {} in {}.", format_vector(end.path.curr_pos.frame.origin, 4),
                   link(end.path.curr_pos.cell));
    }
    if (end.mover.flags != other.end_state().mover.flags) {
        return say("its flags are {}.", to_string(end.mover.flags));
    }
    const CollisionInfo& others = other.end_state().collisions;
    if (kept_normal_text(info.sliding_normal) != kept_normal_text(others.sliding_normal)) {
        return say("it ends with sliding normal {}.", kept_normal_text(info.sliding_normal));
    }
    if (contact_text(info.contact_plane) != contact_text(others.contact_plane)) {
        return say("it ends with {}.", contact_text(info.contact_plane));
    }
    return say("it ends with collision normal {}, {} touched and stationary fall {}.",
               kept_normal_text(info.collision_normal), counted(info.collide_objects.size(), "object"),
               std::to_string(info.frames_stationary_fall));
}

/// Both met the same things, and made something different of them.
Parting part_by_outcome(const std::array<TraceStretch, 2>& sides) {
    const std::array stories{own_story(sides[0]), own_story(sides[1])};
    Parting parting;
    for (std::size_t side = 0; side < 2; ++side) {
        const TraceStretch& stretch = sides[side];
        parting.events[side] = std::min(stretch.first_unshared(), stretch.range.end - 1);
        parting.sentence.then(stories[0] == stories[1]
                                  ? say("Under {} {}", stretch.name(), end_state_text(stretch, sides[1 - side]))
                                  : say("Under {}: {}", stretch.name(), stories[side]));
    }
    return parting;
}

Parting part_within(const World& world, std::array<TraceStretch, 2> sides, std::size_t sub_step) {
    match_decisions(sides[0], sides[1]);
    std::array<EventIndex, 2> met{met_alone(sides[0], sides[1]), met_alone(sides[1], sides[0])};
    // Being stopped says more than finding the floor, which the stopped one may simply not have come to.
    const bool second_stopped = met[1] != no_event && traits_of(sides[1].decision(met[1]).reason).hit;
    const std::size_t met_by =
        met[0] == no_event || (second_stopped && !traits_of(sides[0].decision(met[0]).reason).hit) ? 1 : 0;
    const auto meeting = met[met_by] == no_event ? std::nullopt : part_by_meeting(world, sides, met_by, met[met_by]);
    Parting parting = meeting ? *meeting : part_by_outcome(sides);
    parting.sub_step = sub_step;
    parting.sentence.then(mover_difference(sides[0], sides[1]));
    return parting;
}

std::optional<Parting> part_sweeps(const World& world, const Trace& a, const TracedSweep& x, const Trace& b,
                                   const TracedSweep& y) {
    if (x.events.begin == x.events.end || y.events.begin == y.events.end) {
        return std::nullopt;
    }
    // A placement's tries leave curr_pos alone until the last, so it is compared as a whole.
    const bool in_step = !x.is_placement() && x.sub_steps.size() * y.sub_steps.size() > 0;
    for (std::size_t i = 0; in_step && i < std::min(x.sub_steps.size(), y.sub_steps.size()); ++i) {
        const EventRange in_a = a.extent(x.sub_steps[i]);
        const EventRange in_b = b.extent(y.sub_steps[i]);
        if (!same_outcome(a.state_at(in_a.end - 1), b.state_at(in_b.end - 1))) {
            return part_within(world, {stretch_of(a, in_a), stretch_of(b, in_b)}, i + 1);
        }
    }
    const auto succeeded = [](const TracedSweep& sweep) { return sweep.result && sweep.result->ok; };
    if (succeeded(x) == succeeded(y) && same_outcome(a.state_at(x.events.end - 1), b.state_at(y.events.end - 1))) {
        return std::nullopt;
    }
    return part_within(world, {stretch_of(a, x.events), stretch_of(b, y.events)}, 0);
}

Sentence request_text(const Trace& trace, std::size_t index) {
    const std::string name = rules_name(trace.rules);
    if (index >= trace.sweeps.size()) {
        return say(index == 0 ? "Under {} the mover makes no sweep." : "Under {} it makes no further sweep.", name);
    }
    const TracedSweep& sweep = trace.sweeps[index];
    if (sweep.is_placement()) {
        return say("Under {} the mover is placed at {}.", name, format_vector(sweep.to().frame.origin));
    }
    return say("Under {} the mover tries to go {}, from {} to {}.", name, metres(distance(sweep.from(), sweep.to())),
               format_vector(sweep.from().frame.origin), format_vector(sweep.to().frame.origin));
}

bool same_request(const Trace& a, const Trace& b, std::size_t index) {
    return index < a.sweeps.size() && index < b.sweeps.size() &&
           a.sweeps[index].is_placement() == b.sweeps[index].is_placement() &&
           a.sweeps[index].from().is_equal(b.sweeps[index].from()) &&
           a.sweeps[index].to().is_equal(b.sweeps[index].to());
}

EventIndex start_of_sweep(const Trace& trace, std::size_t index) {
    const bool exists = index < trace.sweeps.size() && trace.sweeps[index].events.begin < trace.size();
    return exists ? trace.sweeps[index].events.begin : no_event;
}

} // namespace

std::optional<Parting> first_parting(const World& world, const Trace& first, const Trace& second) {
    for (std::size_t i = 0; i < std::max(first.sweeps.size(), second.sweeps.size()); ++i) {
        if (!same_request(first, second, i)) {
            Parting parting{0, {start_of_sweep(first, i), start_of_sweep(second, i)}};
            parting.sentence = request_text(first, i).then(request_text(second, i));
            return parting;
        }
        if (auto parting = part_sweeps(world, first, first.sweeps[i], second, second.sweeps[i])) {
            return parting;
        }
    }
    return std::nullopt;
}

} // namespace sweepscope::explain

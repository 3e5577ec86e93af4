#include "core/tools/explain/breakpoints.h"

#include "core/model/scenario/run.h"
#include "core/model/trace/run_trace.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/why.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

/// Walls whose normals are level but for rounding do not point down.
constexpr float downward_z = -0.01f;
constexpr float least_progress = 0.1f;

bool call_matches(const Breakpoint& breakpoint, const CallReturned& returned) {
    return (!breakpoint.call || returned.call == *breakpoint.call) &&
           (!breakpoint.result || returned.state == breakpoint.result) &&
           (!breakpoint.answer || returned.answer == breakpoint.answer);
}

bool hit_matches(const Trace& trace, EventIndex event, const Breakpoint& breakpoint) {
    const auto* decision = trace.events[event].as<Decision>();
    if (!decision || (breakpoint.element && !breakpoint.element.contains(decision->element))) {
        return false;
    }
    // A floor is never run into, so a breakpoint on one polygon also stops where the mover settles on it.
    const bool stood_on = decision->reason == Reason::Settled && breakpoint.element == decision->element;
    // A probe that finds the wall again is part of the same hit.
    return stood_on || (traits_of(decision->reason).hit && !is_probing(trace, event));
}

bool change_matches(const TraceState& before, const TraceState& after, const Breakpoint& breakpoint) {
    const bool had_contact = before.mover.flags.has(MoverFlag::Contact);
    const bool has_contact = after.mover.flags.has(MoverFlag::Contact);
    if (breakpoint.on == BreakOn::GainContact || breakpoint.on == BreakOn::LoseContact) {
        return had_contact != has_contact && has_contact == (breakpoint.on == BreakOn::GainContact);
    }
    const CellId cell = breakpoint.on == BreakOn::EnterCell ? after.curr_cell : before.curr_cell;
    return before.curr_cell != after.curr_cell && cell && (!breakpoint.element || breakpoint.element.cell == cell);
}

bool event_matches(const Trace& trace, const TracedSweep& sweep, EventIndex event, const Breakpoint& breakpoint) {
    const TraceEvent& what = trace.events[event];
    switch (breakpoint.on) {
    case BreakOn::Call:
        return what.as<CallReturned>() != nullptr && call_matches(breakpoint, *what.as<CallReturned>());
    case BreakOn::Hit:
        return hit_matches(trace, event, breakpoint);
    case BreakOn::NormalDown:
        return what.as<FieldSet>() != nullptr && what.as<FieldSet>()->field == SweepField::CollisionNormal &&
               trace.state_at(event).collisions.collision_normal.value.z < downward_z;
    case BreakOn::Result:
    case BreakOn::NoProgress:
        return false;
    default:
        return event > sweep.events.begin &&
               change_matches(trace.state_at(event - 1), trace.state_at(event), breakpoint);
    }
}

/// A sub-step that slid and then settled returns OK, so its result is also read as the timeline colours it.
void add_result_stops(const Trace& trace, const TracedSweep& sweep, const Breakpoint& breakpoint,
                      std::vector<EventIndex>& stops) {
    const auto wanted = [&](std::optional<TransitionState> result) {
        return result && (breakpoint.result ? result == breakpoint.result : result != TransitionState::OK);
    };
    for (const EventIndex entry : sweep.sub_steps) {
        const Explanation told = explain_sub_step(trace, entry);
        const CallReturned* returned = trace.returned(entry);
        if (wanted(told.result()) ||
            (returned != nullptr && returned->state != TransitionState::OK && wanted(returned->state))) {
            stops.push_back(trace.extent(entry).contains(told.event) ? told.event : trace.extent(entry).end - 1);
        }
    }
}

bool makes_no_progress(const TracedSweep& sweep) {
    const float wanted = distance(sweep.from(), sweep.to());
    return sweep.result && !sweep.is_placement() && !sweep.mover().flags.has(MoverFlag::IsViewer) && wanted > epsilon &&
           distance(sweep.from(), sweep.result->position) < least_progress * wanted;
}

/// A jump leaves the ground before its sweep begins, so the sweep itself sees no change.
bool took_off(const Trace& trace) {
    const auto left = [](const MotionEvent& event) {
        const auto* move = std::get_if<MoveCommitted>(&event);
        return move != nullptr && move->before.has(TransientFlag::Contact) && !move->after.has(TransientFlag::Contact);
    };
    return !trace.events.empty() && std::ranges::any_of(trace.motion, left);
}

class StopSearch {
public:
    StopSearch(const Run& run, std::span<const Breakpoint> breakpoints, const Cursor& from, Direction direction)
        : run_(run), breakpoints_(breakpoints), from_(from), forwards_(direction == Direction::Forwards) {}

    std::optional<Stop> run(Progress* progress) {
        TraceScan scan{from_.tick, run_.last_tick()};
        for (const Track& track : run_.tracks()) {
            if (std::ranges::any_of(breakpoints_, [&](const Breakpoint& point) { return watches(point, track.id); })) {
                scan.actors.push_back(track.id);
            }
        }
        if (scan.actors.empty()) {
            return std::nullopt;
        }
        if (progress) {
            const int ticks = forwards_ ? run_.last_tick() - from_.tick : from_.tick - run_.first_tick();
            progress->start(static_cast<std::uint64_t>(std::max(ticks, 0)) + 1);
        }
        const auto visit = [this](const Trace& trace) { return consider(trace); };
        if (forwards_) {
            scan_traces(run_, scan, visit, progress);
        }
        // Time only runs forwards, so going back means replaying one stretch after another and keeping its last stop.
        for (scan.last = from_.tick; !forwards_ && !found_ && scan.last >= run_.first_tick();
             scan.last = scan.first - 1) {
            scan.first = scan.last - 4 * Run::checkpoint_interval + 1;
            scan_traces(run_, scan, visit, progress);
        }
        return found_;
    }

private:
    static bool watches(const Breakpoint& breakpoint, ObjectId actor) {
        return breakpoint.enabled && (!breakpoint.actor || breakpoint.actor == actor);
    }

    auto order_of(const Cursor& cursor) const {
        return std::tuple(cursor.tick, run_.find_track(cursor.mover), cursor.event);
    }

    bool is_beyond_start(const Cursor& cursor) const {
        const bool whole_tick = from_.event == no_event && cursor.tick == from_.tick;
        return whole_tick || (forwards_ ? order_of(cursor) > order_of(from_) : order_of(cursor) < order_of(from_));
    }

    bool consider(const Trace& trace) {
        for (std::size_t index = 0; index < breakpoints_.size(); ++index) {
            if (!watches(breakpoints_[index], trace.actor)) {
                continue;
            }
            for (const EventIndex event : stops_in(trace, breakpoints_[index])) {
                const Cursor cursor{trace.tick, trace.actor, event};
                if (is_beyond_start(cursor) &&
                    (!found_ || forwards_ == (order_of(cursor) < order_of(found_->cursor)))) {
                    found_ = Stop{cursor, index};
                }
            }
        }
        return !forwards_ || !found_;
    }

    const Run& run_;
    std::span<const Breakpoint> breakpoints_;
    Cursor from_;
    bool forwards_;
    std::optional<Stop> found_;
};

std::string condition_text(const Breakpoint& breakpoint, const Trace& names) {
    const auto element_or = [&](const char* any) {
        return breakpoint.element ? names.describe(breakpoint.element) : any;
    };
    switch (breakpoint.on) {
    case BreakOn::Result:
        return fmt::format("A sub-step is {}", breakpoint.result ? name_of(*breakpoint.result) : "not OK");
    case BreakOn::Call:
        return fmt::format("{} returns{}{}", breakpoint.call ? name_of(*breakpoint.call) : "Any call",
                           breakpoint.result ? fmt::format(" {}", name_of(*breakpoint.result)) : "",
                           breakpoint.answer ? fmt::format(" {}", *breakpoint.answer) : "");
    case BreakOn::Hit:
        return "A hit on " + element_or("anything");
    case BreakOn::EnterCell:
        return "Entering " + element_or("any cell");
    case BreakOn::LeaveCell:
        return "Leaving " + element_or("any cell");
    case BreakOn::GainContact:
        return "Gaining contact";
    case BreakOn::LoseContact:
        return "Losing contact";
    case BreakOn::NormalDown:
        return "A normal pointing down";
    case BreakOn::NoProgress:
        break;
    }
    return "Pushed, with no progress";
}

} // namespace

std::string describe(const Breakpoint& breakpoint, const Trace& names) {
    const std::string condition = condition_text(breakpoint, names);
    return breakpoint.actor ? fmt::format("{}, for {}", condition, names.describe(Element::of(breakpoint.actor)))
                            : condition;
}

std::vector<EventIndex> stops_in(const Trace& trace, const Breakpoint& breakpoint) {
    std::vector<EventIndex> stops;
    for (const TracedSweep& sweep : trace.sweeps) {
        if (breakpoint.on == BreakOn::Result) {
            add_result_stops(trace, sweep, breakpoint, stops);
        } else if (breakpoint.on == BreakOn::NoProgress && makes_no_progress(sweep)) {
            stops.push_back(std::min(explain_sweep(trace, sweep).event, sweep.events.end - 1));
        }
        for (EventIndex event = sweep.events.begin; event < sweep.events.end; ++event) {
            if (event_matches(trace, sweep, event, breakpoint)) {
                stops.push_back(event);
            }
        }
    }
    if (breakpoint.on == BreakOn::LoseContact && stops.empty() && took_off(trace)) {
        stops.push_back(0);
    }
    return stops;
}

std::optional<Stop> find_stop(const Run& run, std::span<const Breakpoint> breakpoints, const Cursor& from,
                              Direction direction, Progress* progress) {
    return StopSearch(run, breakpoints, from, direction).run(progress);
}

} // namespace sweepscope::explain

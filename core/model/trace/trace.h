// A Trace is everything that one mover's sweeps did in one tick, or one lone sweep: the engine's events in order,
// nested by call, each with the state at that moment. It names the level by ids, so it outlives any WorldView.
#pragma once

#include "core/engine/motion/misfit.h"
#include "core/engine/motion/motion_events.h"
#include "core/engine/sweep/sweep_observer.h"
#include "core/engine/sweep/sweep_request.h"
#include "core/engine/world/dynamic_objects.h"

#include <limits>
#include <map>
#include <string>

namespace sweepscope {

/// A place in Trace::events.
using EventIndex = std::uint32_t;

inline constexpr EventIndex no_event = std::numeric_limits<EventIndex>::max();

/// A SweepState whose pointers are null, with ids in their place.
struct TraceState : SweepState {
    /// Each is 0 when there is no cell.
    CellId curr_cell;
    CellId check_cell;
    CellId backup_cell;
    /// The polygon last settled on; none when there is none.
    Element walkable;

    bool operator==(const TraceState&) const = default;
};

struct TraceEvent {
    SweepEvent what;
    /// The CallEntered of the call that it happened in. A call's entry and return both have the caller's.
    EventIndex parent = no_event;
    /// Of an entry, its return, and the reverse. no_event for the rest, and for a call that an error cut short.
    EventIndex partner = no_event;
    /// Into Trace::states.
    std::uint32_t state = 0;

    /// Null if it is another kind of event.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
};

/// The events from `begin` up to, but without, `end`.
struct EventRange {
    EventIndex begin = 0;
    EventIndex end = 0;

    bool contains(EventIndex index) const { return begin <= index && index < end; }
    bool operator==(const EventRange&) const = default;
};

struct TracedSweep {
    Request request;
    /// None if the sweep ended in an error.
    std::optional<SweepResult> result;
    EventRange events;
    /// The entry of each SubStep, or of each PlacementTry.
    std::vector<EventIndex> sub_steps;
    Purpose purpose = Purpose::Probe;

    const Mover& mover() const { return mover_of(request); }
    /// Where it started, and where it was asked to go. For a placement both are the spot asked for.
    const Position& from() const { return start_of(request); }
    const Position& to() const { return target_of(request); }
    bool is_placement() const { return std::holds_alternative<PlacementRequest>(request); }
};

/// What objects are called in sentences, such as "door 0x80000001".
using Labels = std::map<ObjectRef, std::string>;

/// The hit of an earlier tick that left the mover with the sliding normal that it starts this one with.
struct EarlierHit {
    int tick = 0;
    Element element;
    Vec3 normal = zero_vector;
};

struct Trace {
    /// Both are 0 for a lone sweep.
    int tick = 0;
    ObjectId actor;
    /// In order. A body has one in most ticks, none when it is at rest, and two when it is also placed.
    std::vector<TracedSweep> sweeps;
    std::vector<TraceEvent> events;
    std::vector<TraceState> states;
    /// What happened to the actor around its sweeps, in order.
    std::vector<MotionEvent> motion;
    std::optional<EarlierHit> earlier_hit;
    /// Why the mover does not fit, if it could not be placed, or is stuck where it is too large to be.
    std::optional<Misfit> misfit;
    Rules rules;
    /// The server's objects as this mover met them, which is after the movers before it in the tick had moved.
    DynamicObjects objects;
    Labels labels;
    /// Why the last sweep has no result; empty if nothing went wrong.
    std::string error;

    EventIndex size() const { return static_cast<EventIndex>(events.size()); }
    const TraceState& state_at(EventIndex index) const { return states[events[index].state]; }
    /// The sweep that an event belongs to.
    const TracedSweep& sweep_at(EventIndex index) const;

    /// A call from its entry to its return, inclusive; any other event by itself.
    EventRange extent(EventIndex index) const;
    /// The events directly within a call, its own return left out. With no_event, the outermost calls.
    std::vector<EventIndex> children(EventIndex entry) const;
    /// What the call entered at `entry` returned; null if it never did.
    const CallReturned* returned(EventIndex entry) const;

    /// The entry of the innermost call that is running at an event, counting its own entry and return.
    EventIndex call_at(EventIndex index) const;
    /// The same, among the calls of one function; no_event if none is running.
    EventIndex enclosing(EventIndex index, Call call) const;

    /// The Decision at an event that is known to be one.
    const Decision& decision(EventIndex index) const { return std::get<Decision>(events[index].what); }

    /// "polygon 3 of part 0 of door 0x80000001".
    std::string describe(const Element& element) const;
};

} // namespace sweepscope

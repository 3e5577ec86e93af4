// "Why not": the first gate that kept a piece of the level from stopping the mover, read from the sweep's own events.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

/// In the order in which a sweep comes to them. Something that is tested several times is judged by the test that got
/// furthest.
enum class Gate : std::uint8_t {
    NoSuchThing,
    NotSwept, // the mover tested nothing at all
    IsMover,
    NotInCellsSearched,
    SkippedByRules,
    AnsweredFirst, // something else objected before its turn came
    IgnoredByFlags,
    NoShapes,
    UnusedShape,
    OutsideBounds,
    Pruned,
    Missed,
    Ground, // it carried the mover
    FacingAway,
    Ethereal,
    Hit, // it passed every gate
};

std::span<const Named<Gate>> names_of(Gate);

/// The gate that a thing did not get past.
struct GateFinding {
    Gate gate = Gate::NoSuchThing;
    Sentence sentence;
    /// Where the sweep decided it; no_event if it never came to the thing at all.
    EventIndex event = no_event;
    /// By how many metres the mover fell short of this gate, where that has a meaning.
    std::optional<float> gap;
};

struct WhyNot : GateFinding {
    /// The cells that the sweep searched, and those through which it could have found the thing.
    std::vector<CellId> searched;
    std::vector<CellId> registered;
    /// A trial position overlaps the object. With NotInCellsSearched, that is a fault of registration and not distance.
    bool touched = false;
};

/// `target` is an object, a building or a cell, or one of their parts, polygons or shapes. The view must have the
/// trace's rules. Without a `range`, the whole trace counts.
WhyNot why_not(const Trace& trace, WorldView& view, const Element& target, std::optional<EventRange> range = {});

} // namespace sweepscope::explain

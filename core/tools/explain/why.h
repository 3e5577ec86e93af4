// "Why": what became of a sub-step, a sweep or a tick, in plain sentences that lead with the outcome.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

/// From the least newsworthy to the most. A sweep or a tick is told by the most newsworthy thing in it.
enum class Happening : std::uint8_t {
    Nothing, // a probe that did not look
    Rested,
    Clear, // a camera with nothing in its way
    Walked,
    Flew,
    Slipped, // on ground too steep to stand on
    PassedThrough,
    SteppedDown,
    SteppedUp,
    WalkedOff,
    Landed,
    Placed,
    Slid,
    PulledIn,
    Stopped,
    NotPlaced,
    LeftWorld,
    Failed, // the sweep ended in an error
};

std::span<const Named<Happening>> names_of(Happening);

struct Explanation {
    Happening outcome = Happening::Nothing;
    Sentence sentence;
    /// What decided it; none when nothing was in the way.
    Element cause;
    /// Where the sweep met `cause`; no_event if it did not, as when it is held by a hit of an earlier tick.
    EventIndex event = no_event;

    /// The result whose colour it is shown in.
    TransitionState result() const;
};

/// `entry` is one of TracedSweep::sub_steps.
Explanation explain_sub_step(const Trace& trace, EventIndex entry);

Explanation explain_sweep(const Trace& trace, const TracedSweep& sweep);

/// The whole tick, or the lone sweep.
Explanation explain_trace(const Trace& trace);

} // namespace sweepscope::explain

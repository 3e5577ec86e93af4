// A breakpoint as it is saved with a scenario. The debugger gives it its meaning.
#pragma once

#include "core/engine/sweep/calls.h"
#include "core/engine/sweep/sweep_state.h"

namespace sweepscope {

enum class BreakOn : std::uint8_t {
    Result,      // a sub-step ends with `result`; with none, anything but OK
    Call,        // `call` returns, with `result` or `answer` if one is given
    Hit,         // `element`, or a piece of it, is hit
    EnterCell,   // `element` is the cell; with none, any
    LeaveCell,   // likewise
    GainContact, //
    LoseContact, //
    NormalDown,  // a collision normal points down
    NoProgress,  // the mover is pushed, and gets nowhere
};

std::span<const Named<BreakOn>> names_of(BreakOn);

struct Breakpoint {
    BreakOn on = BreakOn::Result;
    bool enabled = true;
    /// 0 is any mover or probe.
    ObjectId actor;
    std::optional<Call> call;
    std::optional<TransitionState> result;
    std::optional<bool> answer;
    Element element;

    bool operator==(const Breakpoint&) const = default;
};

} // namespace sweepscope

// The motion state is what a body has been told to do, and the sequence that its motion table makes of that.
#pragma once

#include "core/engine/motion/sequence.h"

namespace sweepscope {

struct Motion {
    MotionCommand command = MotionCommand::None;
    float speed = 1;

    explicit operator bool() const { return command != MotionCommand::None; }
    bool operator==(const Motion&) const = default;
};

struct MotionState {
    /// The motion whose cycle is looping.
    Motion substate;
    /// Turns and sidesteps on top of it, the newest last.
    std::vector<Motion> modifiers;
    Sequence sequence;

    bool operator==(const MotionState&) const = default;
};

/// Standing in the table's default motion.
MotionState resting_state(const MotionLibrary& library);

/// A key goes down. The speed must not be 0. A motion that the table lacks is ignored.
void do_motion(MotionState& state, const MotionLibrary& library, const Motion& motion);

/// A key comes up.
void stop_motion(MotionState& state, const MotionLibrary& library, MotionCommand command);

} // namespace sweepscope

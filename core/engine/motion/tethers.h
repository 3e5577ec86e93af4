// The two things that tie a body's offset to a place: sticking to a target, and the leash on the server's last word.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// StickyManager::adjust_offset. True if it overwrote `offset`.
bool follow_target(const Stage& stage, const Body& body, float quantum, Frame& offset);

/// StickyManager::UseTime: lets go after a second, or once the target is lost.
void unstick_if_due(const Stage& stage, Body& body);

void constrain_to(Body& body, const Position& position);

/// ConstraintManager::adjust_offset.
void apply_constraint(const Stage& stage, Body& body, Frame& offset);

} // namespace sweepscope

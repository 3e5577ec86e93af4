// Integrating a body's velocity over one quantum: gravity, friction and spin.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// Retail's UpdatePhysicsInternal: moves and turns `candidate`, and updates the velocity.
void update_physics_internal(const Stage& stage, Body& body, float quantum, Frame& candidate);

/// A body with no locomotion that rests on walkable ground stops being updated.
void sleep_if_resting(Body& body);

} // namespace sweepscope

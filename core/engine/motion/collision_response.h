// What a body does about the things that its sweep met: reports them, and bounces or stops.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// Returns whether anything was reported to a game object.
bool handle_all_collisions(const Stage& stage, Body& body, const CollisionInfo& collisions, bool was_on_walkable);

} // namespace sweepscope

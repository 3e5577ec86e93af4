// What a player does to a body: holding keys, jumping and facing.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// Replaces the keys that are held. Letting go of Jump jumps. It does nothing to a body without locomotion.
void hold_keys(const Stage& stage, Body& body, Keys keys);

/// Jumps at once, as if charged to `extent`. False if the jump is refused.
bool jump(const Stage& stage, Body& body, float extent);

/// How far the held jump has charged, from 0 to 1.
float jump_charge(const Locomotion& locomotion, double now);

/// Turns to a compass heading at once.
void face(const Stage& stage, Body& body, float heading);

} // namespace sweepscope

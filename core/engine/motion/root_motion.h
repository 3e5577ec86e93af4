// Root motion is how far a body's own animations take it. Its keys choose them.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// Starts and stops motions to match the keys that are held. These three need a body with locomotion.
void obey_keys(const Stage& stage, Body& body);

/// On leaving or hitting the ground: links are dropped, and the held keys are given again.
void restart_motions(const Stage& stage, Body& body);

/// The body's offset over `quantum` seconds, in its own axes and before scaling.
Frame root_motion(const Stage& stage, Body& body, float quantum);

} // namespace sweepscope

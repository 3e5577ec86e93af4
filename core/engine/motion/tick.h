// The object tick: propose a move, sweep to it and commit the answer. For a body that touches no object and is not
// among the stage's objects, it allocates nothing.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

inline constexpr double min_quantum = 1.0 / 30;
inline constexpr double max_quantum = 0.2;
inline constexpr double huge_quantum = 2;
inline constexpr float activity_radius = 96;

/// Retail's UpdateObjectInternal: one quantum.
void update_object_internal(const Stage& stage, Body& body, float quantum);

/// Runs the quanta that bring the body up to the stage's time. With a `player`, only a body near it is active.
void update_object(const Stage& stage, Body& body, const Position* player = nullptr);

} // namespace sweepscope

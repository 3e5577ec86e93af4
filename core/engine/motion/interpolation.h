// Catching up with the queue of server positions, judging the progress, and blipping when there is none.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// A correction longer than this is not chased.
float blip_distance(const Body& body);

void interpolate_to(const Stage& stage, Body& body, Position target, bool keep_heading);
void stop_interpolating(InterpolationManager& manager);

/// InterpolationManager::adjust_offset. True if it replaced `offset`.
bool catch_up(const Stage& stage, Body& body, float quantum, Frame& offset);

/// InterpolationManager::UseTime.
void blip_if_failing(const Stage& stage, Body& body);

} // namespace sweepscope

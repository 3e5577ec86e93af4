// What a ruler says about two points.
#pragma once

#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

struct Measurement {
    float distance = 0;
    /// In plan.
    float run = 0;
    /// Negative downhill.
    float rise = 0;
    /// Degrees from level, whichever way it goes.
    float slope = 0;
};

Measurement measure(const Spot& from, const Spot& to);

/// "Distance 5 m, level 4 m, height +3 m, slope 36.9°".
std::string to_string(const Measurement& measurement);

/// The line between the two, with the run and the rise that make it up.
Overlay ruler_overlay(const Spot& from, const Spot& to);

} // namespace sweepscope::draw

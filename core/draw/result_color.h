// The one colour of each sweep result, wherever it is shown.
#pragma once

#include "core/draw/color.h"
#include "core/sweep/sweep_state.h"

namespace sweepscope::draw {

constexpr Color color_of(TransitionState result) {
    switch (result) {
    case TransitionState::Adjusted:
        return colors::adjusted;
    case TransitionState::Slid:
        return colors::slid;
    case TransitionState::Collided:
        return colors::collided;
    default:
        return colors::ok;
    }
}

} // namespace sweepscope::draw

// The one colour of each sweep result, wherever it is shown.
#pragma once

#include "core/engine/sweep/sweep_state.h"
#include "core/model/surfaces/color.h"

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

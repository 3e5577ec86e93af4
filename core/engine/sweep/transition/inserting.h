// Inserting: asking the cells about the trial. A correction for one obstacle can push the mover into another, so tests
// repeat.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

inline constexpr int usual_attempts = 3;

TransitionState transitional_insert(Transition& t, int attempts);

/// The mover's own cell answers up to `attempts` times.
TransitionState insert_into_cell(Transition& t, const Cell* cell, int attempts);

/// The other cells that the spheres reach answer once each. Then the trial moves into the cell that holds the foot.
TransitionState check_other_cells(Transition& t);

/// Is the trial free of solids?
bool confirm_position(Transition& t, int attempts);

} // namespace sweepscope::inline SWEEP_BUILD

// The search for the value of one quantity with which the engine follows a history the furthest.
#pragma once

#include "core/tools/history/history.h"

namespace sweepscope::history {

/// `hypothesis` with that value. None unless it gets further than it did without.
std::optional<Hypothesis> with_best_number(const History& history, const Hypothesis& hypothesis, const QuantityRow& row,
                                           Progress& progress);

} // namespace sweepscope::history

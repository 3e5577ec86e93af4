// The flood ticks slowly, so a jam that it meets may not happen in the game, and may not hold a player who tries to
// get out. Each is therefore tried again at the game's rate before it is reported.
#pragma once

#include "core/tools/audit/walker.h"

namespace sweepscope::audit {

/// `jammed` are moves that ended near each other. The finding is of the worst that still jams; none if none does.
std::optional<Finding> confirm_jam(const Site& site, std::span<const MoveResult* const> jammed);

} // namespace sweepscope::audit

// The rows of the table of switches, in one file for each engine. Use deviations(), which has them all.
#pragma once

#include "core/engine/rules/deviations.h"

namespace sweepscope {

std::span<const Deviation> openac_switches();
std::span<const Deviation> ace_switches();

} // namespace sweepscope

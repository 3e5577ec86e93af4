// Narrowing a set of switches down to those that an outcome needs.
#pragma once

#include "core/engine/rules/deviations.h"

#include <functional>

namespace sweepscope {

/// Of the switches that `full` has beyond `base`, enough for `holds` to be true, with none to spare. It must be true of
/// `full`. Switches are dropped by halves, so a few among many are found in a few tries.
std::vector<std::string> needed_switches(const Rules& base, const Rules& full,
                                         const std::function<bool(const Rules&)>& holds);

} // namespace sweepscope

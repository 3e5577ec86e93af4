// Tick 0 is the entry into the world. Tick n takes the state after tick n - 1 to the state after tick n.
#pragma once

#include <cstdint>

namespace sweepscope {

using Tick = std::int32_t;

} // namespace sweepscope

// This program replaces operator new, so that a test can tell whether some code allocates.
#pragma once

#include <cstdint>

namespace sweepscope::test {

/// The allocations that this thread has made so far.
std::uint64_t allocation_count();

} // namespace sweepscope::test

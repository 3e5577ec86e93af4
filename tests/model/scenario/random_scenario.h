// Seeded scenarios for property tests: a scuffle round the demo world's swinging door, with inputs of every kind.
#pragma once

#include "core/model/scenario/run.h"

namespace sweepscope::test {

Scenario random_scenario(std::uint32_t seed);

/// On the demo world, which is opened once.
sweepscope::Run run_on_demo(const Scenario& scenario, const sweepscope::Run* previous = nullptr);

/// Empty if the two have the same samples and hits in these ticks; otherwise where they first differ.
std::string first_difference(const sweepscope::Run& a, const sweepscope::Run& b, Tick first, Tick last);

} // namespace sweepscope::test

// The reference cases, as lines and as sweeps that are ready to run.
#pragma once

#include "core/engine/sweep/sweeper.h"

#include <map>

namespace sweepscope::test {

/// The lines of tests/reference/cases/MODE.jsonl.
std::vector<std::string> reference_lines(std::string_view mode);

struct ReferenceSweep {
    std::string name;
    std::string scene;
    SweepRequest request;
};

std::vector<ReferenceSweep> reference_sweeps();

/// Each scene of the demo world, registered under the view's rules.
std::map<std::string, DynamicObjects> demo_scenes(WorldView& view);

} // namespace sweepscope::test

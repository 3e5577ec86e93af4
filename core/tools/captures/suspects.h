// The sets of switches that a diagnosis tries.
#pragma once

#include "core/engine/rules/rules.h"

#include <span>
#include <string>
#include <vector>

namespace sweepscope::captures {

/// Names as `--deviation` takes them, in the order of the table.
using SwitchSet = std::vector<std::string>;

/// "indoor-gate + door-bounding-cylinder".
std::string to_string(const SwitchSet& switches);

Rules with_switches(const Rules& rules, const SwitchSet& switches);

/// Each tier is tried only on the records that the tiers before it leave. No set holds a switch that is on already.
struct Suspects {
    explicit Suspects(const Rules& base);

    /// Each switch that one sweep can show, then those with a known value other than their default, then the pairs.
    std::vector<std::vector<SwitchSet>> small;
    /// The presets, without what one sweep cannot show.
    std::vector<SwitchSet> presets;
    /// Every subset of a preset with three switches, then four, and so on. They find the least of a preset that
    /// matters.
    std::vector<std::vector<SwitchSet>> within_presets;
};

} // namespace sweepscope::captures

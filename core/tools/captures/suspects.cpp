#include "core/tools/captures/suspects.h"

#include "core/engine/rules/deviations.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace sweepscope::captures {
namespace {

// One draft of the grid rule gave every part this radius.
constexpr std::string_view fixed_grid_radius = "grid-radius-registration=2";

// The count of stationary falls goes into a sweep and comes out of it, although it is kept by the tick.
bool shows_in_one_sweep(const Deviation& deviation) {
    return deviation.seam <= Seam::Sweep || deviation.field == &Rules::no_stationary_fall;
}

// The forms of the radial query turn one another off.
bool can_combine(const SwitchSet& switches) {
    return active_switches(with_switches({}, switches)).size() == switches.size();
}

std::vector<SwitchSet> pairs_of(const SwitchSet& names) {
    std::vector<SwitchSet> pairs;
    for (auto first = names.begin(); first != names.end(); ++first) {
        for (auto second = first + 1; second != names.end(); ++second) {
            if (can_combine({*first, *second})) {
                pairs.push_back({*first, *second});
            }
        }
    }
    return pairs;
}

void add_subsets(const SwitchSet& preset, std::set<SwitchSet>& subsets) {
    for (unsigned chosen = 0; chosen < 1U << preset.size(); ++chosen) {
        SwitchSet subset;
        for (std::size_t bit = 0; bit < preset.size(); ++bit) {
            if ((chosen >> bit & 1) != 0) {
                subset.push_back(preset[bit]);
            }
        }
        subsets.insert(subset);
    }
}

} // namespace

std::string to_string(const SwitchSet& switches) {
    return fmt::format("{}", fmt::join(switches, " + "));
}

Rules with_switches(const Rules& rules, const SwitchSet& switches) {
    return rules_from_names(switches, rules);
}

Suspects::Suspects(const Rules& base) {
    SwitchSet names;
    std::vector<SwitchSet> singles;
    for (const Deviation& deviation : deviations()) {
        if (shows_in_one_sweep(deviation) && !(base.*deviation.field)) {
            singles.push_back({names.emplace_back(deviation.name)});
        }
    }
    small = {singles, {{std::string(fixed_grid_radius)}}, pairs_of(names)};

    std::set<SwitchSet> subsets;
    for (const Preset& preset : sweepscope::presets()) {
        SwitchSet& shown = presets.emplace_back();
        std::ranges::copy_if(names, std::back_inserter(shown),
                             [&](const std::string& name) { return std::ranges::count(preset.switches, name) > 0; });
        add_subsets(shown, subsets);
    }
    constexpr std::size_t least = 3;
    for (const SwitchSet& subset : subsets) {
        if (subset.size() >= least) {
            within_presets.resize(std::max(within_presets.size(), subset.size() - least + 1));
            within_presets[subset.size() - least].push_back(subset);
        }
    }
}

} // namespace sweepscope::captures

// The one table of switches and presets, which the command line, the Rules panel, the diagnosis and the docs all read.
#pragma once

#include "core/base/names.h"
#include "core/engine/rules/rules.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope {

/// Where a switch enters the engine.
enum class Seam : std::uint8_t { Search, Shadows, Shapes, Mover, Sweep, ObjectTick, Locomotion, Remotes };

std::span<const Named<Seam>> names_of(Seam);

struct Deviation {
    std::string_view name;
    Seam seam;
    bool Rules::* field;
    std::string_view summary;
    std::string_view symptom;
    std::string_view seen_in;
};

struct Preset {
    std::string_view name;
    std::string_view summary;
    std::vector<std::string_view> switches;
};

std::span<const Deviation> deviations();
std::span<const Preset> presets();

/// The switch with exactly this name, or null.
const Deviation* find_deviation(std::string_view name);

/// `rules` with a switch or a preset turned on. Two switches take a value: "remote-no-sweep=players" (or "creatures",
/// or "all") and "grid-radius-registration=2". Turning on one of the three forms of the radial query turns the others
/// off. An unknown name throws Error, with the nearest known ones.
Rules with_deviation(Rules rules, std::string_view name);

/// `rules` with each of `names` turned on, in order.
Rules rules_from_names(std::span<const std::string> names, Rules rules = {});

/// The switches that are on, in table order, as rules_from_names reads them.
std::vector<std::string> active_switches(const Rules& rules);

} // namespace sweepscope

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

/// The engine that a switch is listed under. acdream is OpenAC's earlier name.
enum class KnownEngine : std::uint8_t { OpenAC, Ace };

std::span<const Named<KnownEngine>> names_of(KnownEngine);

/// What a switch takes after an equals sign.
struct SwitchValue {
    std::string_view label;
    /// What may be given, for an error message.
    std::string_view expected;
    /// The values that some engine has been seen with.
    std::span<const std::string_view> known;
    /// Any length in metres will do. Otherwise only the known values do, and the first is the default.
    bool is_length = false;
    /// False if `text` is not a value.
    bool (*set)(Rules& rules, std::string_view text) = nullptr;
    /// Empty for the default.
    std::string (*get)(const Rules& rules) = nullptr;
};

struct Deviation {
    std::string_view name;
    KnownEngine engine;
    Seam seam;
    bool Rules::* field;
    /// The retail function to look in, spelled as in the call tree if it is there.
    std::string_view function;
    std::string_view summary;
    std::string_view symptom;
    /// Completes "it ... as retail does", for an engine that lacks this switch.
    std::string_view retail;
    std::string_view seen_in;
    /// Null if it takes none.
    const SwitchValue* value = nullptr;
    /// Switches that have the same words here are forms of one thing: turning one on turns the others off.
    std::string_view one_of;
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

/// Each different way to turn the switch on: its name, and "name=value" for each known value but the default.
std::vector<std::string> spellings(const Deviation& deviation);

/// `rules` with a switch or a preset turned on. "name=value" gives a switch its value, and "name=off" turns it off.
/// An unknown name throws Error, with the nearest known ones.
Rules with_deviation(Rules rules, std::string_view name);

/// `rules` with the switch off, and its value forgotten.
Rules without_deviation(const Rules& rules, const Deviation& deviation);

/// `rules` with each of `names` turned on, in order.
Rules rules_from_names(std::span<const std::string> names, Rules rules = {});

/// The switches that are on, in table order, as rules_from_names reads them.
std::vector<std::string> active_switches(const Rules& rules);

/// The same for people to read. A long list becomes a preset and what differs from it: "ace", "sled-pitches=off".
std::vector<std::string> brief_names(const Rules& rules);

} // namespace sweepscope

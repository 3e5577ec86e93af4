#include "core/engine/rules/deviations.h"

#include "core/base/error.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace sweepscope {
namespace {

[[noreturn]] void fail_unknown(std::string_view name) {
    std::vector<std::string_view> known;
    for (const Deviation& deviation : deviations()) {
        known.push_back(deviation.name);
    }
    for (const Preset& preset : presets()) {
        known.push_back(preset.name);
    }
    fail("unknown deviation {}; the nearest known are {}", excerpt(name), fmt::join(nearest_names(name, known), ", "));
}

void set_value(Rules& rules, const Deviation& deviation, std::string_view value) {
    if (!deviation.value) {
        fail("{} takes no value", deviation.name);
    }
    if (!deviation.value->set(rules, value)) {
        fail("{} takes {}, not {}", deviation.name, deviation.value->expected, excerpt(value));
    }
}

/// Empty if the switch is off.
std::string spelling_in(const Rules& rules, const Deviation& deviation) {
    if (!(rules.*deviation.field)) {
        return {};
    }
    const std::string value = deviation.value ? deviation.value->get(rules) : "";
    return fmt::format("{}{}{}", deviation.name, value.empty() ? "" : "=", value);
}

std::vector<std::string> names_from_preset(const Preset& preset, const Rules& rules) {
    const Rules base = with_deviation({}, preset.name);
    std::vector<std::string> names{std::string(preset.name)};
    for (const Deviation& deviation : deviations()) {
        if (const std::string wanted = spelling_in(rules, deviation); wanted != spelling_in(base, deviation)) {
            names.push_back(wanted.empty() ? fmt::format("{}=off", deviation.name) : wanted);
        }
    }
    return names;
}

} // namespace

const Deviation* find_deviation(std::string_view name) {
    const auto table = deviations();
    const auto found = std::ranges::find(table, name, &Deviation::name);
    return found == table.end() ? nullptr : &*found;
}

std::vector<std::string> spellings(const Deviation& deviation) {
    std::vector<std::string> names{std::string(deviation.name)};
    if (const SwitchValue* value = deviation.value) {
        for (const std::string_view known : value->known.subspan(value->is_length ? 0 : 1)) {
            names.push_back(fmt::format("{}={}", deviation.name, known));
        }
    }
    return names;
}

Rules with_deviation(Rules rules, std::string_view name) {
    const std::string text = to_lower(trim(name));
    for (const Preset& preset : presets()) {
        if (preset.name == text) {
            for (const std::string_view member : preset.switches) {
                rules = with_deviation(rules, member);
            }
            return rules;
        }
    }

    const auto equals = text.find('=');
    const Deviation* deviation = find_deviation(std::string_view(text).substr(0, equals));
    if (!deviation) {
        fail_unknown(name);
    }
    const std::string_view value = equals == std::string::npos ? "" : std::string_view(text).substr(equals + 1);
    if (value == "off") {
        return without_deviation(rules, *deviation);
    }
    if (!deviation->one_of.empty()) {
        for (const Deviation& other : deviations()) {
            rules.*other.field = rules.*other.field && other.one_of != deviation->one_of;
        }
    }
    rules.*deviation->field = true;
    if (equals != std::string::npos) {
        set_value(rules, *deviation, value);
    }
    return rules;
}

Rules without_deviation(const Rules& rules, const Deviation& deviation) {
    Rules rest = rules;
    rest.*deviation.field = false;
    return deviation.value ? rules_from_names(active_switches(rest)) : rest;
}

Rules rules_from_names(std::span<const std::string> names, Rules rules) {
    for (const std::string& name : names) {
        rules = with_deviation(rules, name);
    }
    return rules;
}

std::vector<std::string> active_switches(const Rules& rules) {
    std::vector<std::string> names;
    for (const Deviation& deviation : deviations()) {
        if (rules.*deviation.field) {
            names.push_back(spelling_in(rules, deviation));
        }
    }
    return names;
}

std::vector<std::string> brief_names(const Rules& rules) {
    constexpr std::size_t most_listed = 10;
    std::vector<std::string> names = active_switches(rules);
    if (names.size() > most_listed) {
        for (const Preset& preset : presets()) {
            if (auto shorter = names_from_preset(preset, rules); shorter.size() < names.size()) {
                names = std::move(shorter);
            }
        }
    }
    return names;
}

} // namespace sweepscope

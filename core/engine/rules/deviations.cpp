#include "core/engine/rules/deviations.h"

#include "core/base/error.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace sweepscope {
namespace {

constexpr std::array<std::string_view, 3> group_names{"all", "players", "creatures"};
constexpr std::array radial_query_forms{&Rules::building_radial_query, &Rules::indoor_gate,
                                        &Rules::viewer_gate_exemption};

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
    if (deviation.field == &Rules::remote_no_sweep) {
        const auto group = std::ranges::find(group_names, value) - group_names.begin();
        if (group == std::ssize(group_names)) {
            fail("{} takes all, players or creatures, not {}", deviation.name, excerpt(value));
        }
        rules.remote_no_sweep_group = static_cast<RemoteGroup>(group);
    } else if (deviation.field == &Rules::grid_radius_registration) {
        rules.grid_part_radius = parse_float(value).value_or(0);
        if (rules.grid_part_radius <= 0) {
            fail("{} takes a radius above 0, not {}", deviation.name, excerpt(value));
        }
    } else {
        fail("{} takes no value", deviation.name);
    }
}

std::string value_suffix(const Rules& rules, const Deviation& deviation) {
    if (deviation.field == &Rules::remote_no_sweep && rules.remote_no_sweep_group != RemoteGroup::All) {
        return fmt::format("={}", group_names.at(static_cast<std::size_t>(rules.remote_no_sweep_group)));
    }
    if (deviation.field == &Rules::grid_radius_registration && rules.grid_part_radius > 0) {
        return fmt::format("={}", rules.grid_part_radius);
    }
    return {};
}

} // namespace

const Deviation* find_deviation(std::string_view name) {
    const auto table = deviations();
    const auto found = std::ranges::find(table, name, &Deviation::name);
    return found == table.end() ? nullptr : &*found;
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
    if (std::ranges::count(radial_query_forms, deviation->field) > 0) {
        for (const auto form : radial_query_forms) {
            rules.*form = false;
        }
    }
    rules.*deviation->field = true;
    if (equals != std::string::npos) {
        set_value(rules, *deviation, std::string_view(text).substr(equals + 1));
    }
    return rules;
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
            names.push_back(std::string(deviation.name) + value_suffix(rules, deviation));
        }
    }
    return names;
}

} // namespace sweepscope

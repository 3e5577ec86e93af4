#include "app/cli/command.h"
#include "core/engine/rules/deviations.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

void print_deviations_as_json() {
    auto list = formats::Json::array();
    for (const Deviation& deviation : deviations()) {
        list.push_back({{"name", deviation.name},
                        {"summary", deviation.summary},
                        {"seam", name_of(deviation.seam)},
                        {"symptom", deviation.symptom},
                        {"seenIn", deviation.seen_in}});
    }
    for (const Preset& preset : presets()) {
        list.push_back({{"name", preset.name}, {"summary", preset.summary}, {"switches", preset.switches}});
    }
    print_json(list);
}

void print_deviations() {
    fmt::print("Switches\n");
    for (const Deviation& deviation : deviations()) {
        fmt::print("\n  {} ({})\n    {}\n    Symptom: {}\n", deviation.name, name_of(deviation.seam), deviation.summary,
                   deviation.symptom);
    }
    fmt::print("\nPresets\n");
    for (const Preset& preset : presets()) {
        fmt::print("\n  {}\n    {}\n    {}\n", preset.name, preset.summary, fmt::join(preset.switches, ", "));
    }
}

} // namespace

Command add_deviations_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("deviations", "List the switches and presets that --deviation takes");
    const auto json = std::make_shared<bool>(false);
    add_json_flag(*command, *json);
    return {command, [json] {
                *json ? print_deviations_as_json() : print_deviations();
                return Exit::Fine;
            }};
}

} // namespace sweepscope::cli

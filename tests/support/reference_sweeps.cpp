#include "tests/support/reference_sweeps.h"

#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/formats/json/scenes.h"
#include "core/formats/json/sweep_query.h"
#include "tests/support/paths.h"

#include <nlohmann/json.hpp>

namespace sweepscope::test {

std::vector<std::string> reference_lines(std::string_view mode) {
    const std::string text = read_file(reference_directory() / "cases" / fmt::format("{}.jsonl", mode));
    const auto lines = split(trim(text), '\n');
    return {lines.begin(), lines.end()};
}

std::vector<ReferenceSweep> reference_sweeps() {
    std::vector<ReferenceSweep> sweeps;
    for (const std::string& line : reference_lines("sweep")) {
        const formats::Json json = formats::parse_json(line);
        const formats::JsonField query(json);
        sweeps.push_back({query["name"].as_string(), query["scene"].as_string(), formats::read_sweep_request(query)});
    }
    return sweeps;
}

std::map<std::string, DynamicObjects> demo_scenes(WorldView& view) {
    std::map<std::string, DynamicObjects> scenes;
    for (const formats::Scene& scene : formats::read_scenes(demo_world_directory() / "scenes.json")) {
        scenes[scene.name] = force_spawns(view, scene.spawns);
    }
    return scenes;
}

} // namespace sweepscope::test

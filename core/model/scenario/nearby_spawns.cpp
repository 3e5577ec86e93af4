#include "core/model/scenario/nearby_spawns.h"

namespace sweepscope {

std::optional<std::string> read_scene_name(const formats::JsonField& query) {
    const auto scene = query.find("scene");
    return scene ? std::optional(scene->as_string()) : std::nullopt;
}

std::vector<Spawn> read_nearby(const formats::JsonField& query) {
    constexpr std::size_t most = 10'000;
    std::vector<Spawn> spawns;
    if (const auto listed = query.find("nearby")) {
        std::ranges::transform(listed->items(most), std::back_inserter(spawns), formats::read_spawn);
    }
    return spawns;
}

Surroundings with_nearby(Surroundings surroundings, std::span<const Spawn> nearby, const Request& request,
                         RequestRunner& runner) {
    std::vector<ScenarioSpawn> extra;
    for (const Spawn& spawn : nearby) {
        if (!runner.cast(surroundings, start_of(request).cell.landblock())->find_spawn(spawn.id)) {
            extra.push_back({spawn});
        }
    }
    // Surroundings that stay as they were keep their cast.
    if (!extra.empty()) {
        if (surroundings.extra) {
            extra.insert(extra.begin(), surroundings.extra->begin(), surroundings.extra->end());
        }
        surroundings.extra = std::make_shared<std::vector<ScenarioSpawn>>(std::move(extra));
    }
    return surroundings;
}

} // namespace sweepscope

#include "core/tools/captures/replay_world.h"

#include "core/base/error.h"
#include "core/formats/openac/dump.h"

namespace sweepscope::captures {

WorldSource with_files_beside(const std::filesystem::path& capture, WorldSource source) {
    const std::filesystem::path scenes = std::filesystem::path(capture).replace_extension(".scenes.json");
    if (std::error_code error; source.scenes.empty() && source.scene.empty() && is_regular_file(scenes, error)) {
        source.scenes = scenes;
    }
    const std::filesystem::path folder = capture.has_parent_path() ? capture.parent_path() : ".";
    if (source.dumps.empty() && formats::holds_dumps(folder)) {
        source.dumps = folder;
    }
    return source;
}

ReplayWorld::ReplayWorld(ReplayOptions options, std::span<const formats::StandInFloor> floors,
                         const OpenedWorld* previous)
    : options_(std::move(options)), added_spawns_(std::make_shared<std::vector<ScenarioSpawn>>(options_.spawns)) {
    WorldSource source = options_.world;
    if (!source.dumps.empty() && source.stand_ins.floors.empty()) {
        source.stand_ins.floors.assign(floors.begin(), floors.end());
    }
    OpenedWorld opened = *open_world(source, previous);
    // The other floors changed nothing, and a scenario should not carry them.
    opened.source.stand_ins.floors = opened.used_stand_ins.floors;
    constexpr std::string_view prefix = "from-";
    for (const formats::Scene& scene : *opened.scenes) {
        const bool is_timed = source.scene.empty() && scene.name.starts_with(prefix);
        if (const auto tick = is_timed ? parse_integer(scene.name.substr(prefix.size())) : std::nullopt) {
            scenes_by_tick_.emplace(*tick, scene.name);
        }
    }
    opened_ = std::make_shared<OpenedWorld>(std::move(opened));
}

Surroundings ReplayWorld::surroundings(const std::optional<std::string>& scene) const {
    if (scene && opened_->scenes->empty() && scene != formats::empty_scene) {
        fail("it names the scene {}, and there is no scenes file", excerpt(*scene));
    }
    return {scene, scene ? nullptr : added_spawns_};
}

Surroundings ReplayWorld::surroundings_at(std::int64_t tick) const {
    const auto later = scenes_by_tick_.upper_bound(tick);
    return surroundings(later == scenes_by_tick_.begin() ? std::nullopt : std::optional(std::prev(later)->second));
}

Scenario ReplayWorld::empty_scenario(const Surroundings& surroundings) const {
    Scenario scenario{.world = opened_->source, .rules = options_.rules};
    if (const auto& scene = surroundings.scene) {
        scenario.world.scene = opened_->scenes->empty() && scene == formats::empty_scene ? "" : *scene;
    }
    WorldView view(*opened_->world);
    const auto can_enter = [&view](const Spawn& spawn) {
        return view.world().model(spawn.setup) && view.cell(spawn.position.cell);
    };
    for (const Spawn& spawn : opened_->spawns->scene_spawns(surroundings.scene)) {
        if (!can_enter(spawn)) {
            scenario.removed_spawns.push_back(spawn.id);
        }
    }
    if (surroundings.extra) {
        std::ranges::copy_if(*surroundings.extra, std::back_inserter(scenario.spawns), can_enter);
    }
    return scenario;
}

} // namespace sweepscope::captures

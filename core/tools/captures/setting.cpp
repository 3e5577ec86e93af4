#include "core/tools/captures/setting.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <set>

namespace sweepscope::captures {
namespace {

constexpr std::string_view tick_scene_prefix = "from-";

// Dumps hold no Setups and few cells, so a scene that came with a capture can name more than they have.
std::vector<ObjectId> spawns_beyond_dumps(const OpenedWorld& opened, std::span<const Spawn> spawns) {
    std::vector<ObjectId> ids;
    WorldView view(*opened.world);
    for (const Spawn& spawn : spawns) {
        if (!opened.source.dumps.empty() && (!view.world().model(spawn.setup) || !view.cell(spawn.position.cell))) {
            ids.push_back(spawn.id);
        }
    }
    return ids;
}

} // namespace

WorldSource with_own_scenes(const std::filesystem::path& capture, WorldSource source) {
    const std::filesystem::path beside = std::filesystem::path(capture).replace_extension(".scenes.json");
    if (std::error_code error; source.scenes.empty() && source.scene.empty() && is_regular_file(beside, error)) {
        source.scenes = beside;
    }
    return source;
}

Setting::Setting(ReplayOptions options, std::span<const formats::StandInFloor> floors, const OpenedWorld* previous)
    : options_(std::move(options)), added_spawns_(std::make_shared<std::vector<ScenarioSpawn>>(options_.spawns)) {
    WorldSource source = options_.world;
    if (!source.dumps.empty() && source.stand_ins.floors.empty()) {
        source.stand_ins.floors.assign(floors.begin(), floors.end());
    }
    OpenedWorld opened = *open_world(source, previous);
    // The other floors changed nothing, and a scenario should not carry them.
    opened.source.stand_ins.floors = opened.used_stand_ins.floors;
    std::set<ObjectId> unusable;
    for (const formats::Scene& scene : *opened.scenes) {
        const auto tick = source.scene.empty() && scene.name.starts_with(tick_scene_prefix)
                              ? parse_integer(scene.name.substr(tick_scene_prefix.size()))
                              : std::nullopt;
        if (tick) {
            scenes_by_tick_.emplace(*tick, scene.name);
            std::ranges::copy(spawns_beyond_dumps(opened, scene.spawns), std::inserter(unusable, unusable.end()));
        }
    }
    if (!unusable.empty()) {
        opened.warnings.push_back(fmt::format("{}: left out {} whose model or cell is not among the dumps",
                                              to_utf8(opened.scenes_path), counted(unusable.size(), "spawn")));
    }
    opened_ = std::make_shared<OpenedWorld>(std::move(opened));
}

std::optional<std::string> Setting::scene_at(std::int64_t tick) const {
    const auto later = scenes_by_tick_.upper_bound(tick);
    return later == scenes_by_tick_.begin() ? std::nullopt : std::optional(std::prev(later)->second);
}

Scenario Setting::empty_scenario(const std::optional<std::string>& scene) const {
    Scenario scenario;
    scenario.world = opened_->source;
    scenario.rules = options_.rules;
    if (scene) {
        scenario.world.scene = opened_->scenes->empty() && scene == formats::empty_scene ? "" : *scene;
        if (may_lack_spawns(scene)) {
            scenario.removed_spawns = spawns_beyond_dumps(*opened_, formats::scene_spawns(*opened_->scenes, *scene));
        }
    } else {
        scenario.spawns = options_.spawns;
    }
    return scenario;
}

Surroundings Setting::surroundings(const std::optional<std::string>& scene) const {
    if (scene && opened_->scenes->empty() && scene != formats::empty_scene) {
        fail("it names the scene {}, and there is no scenes file", excerpt(*scene));
    }
    return {scene, scene ? nullptr : added_spawns_};
}

bool Setting::may_lack_spawns(const std::optional<std::string>& scene) const {
    return scene && scene->starts_with(tick_scene_prefix) && !scenes_by_tick_.empty() && !opened_->source.dumps.empty();
}

} // namespace sweepscope::captures

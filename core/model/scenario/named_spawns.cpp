#include "core/model/scenario/named_spawns.h"

#include "core/formats/json/scenes.h"

#include <algorithm>
#include <set>

namespace sweepscope {
namespace {

std::set<ObjectId> ids_named_by(const Scenario& scenario) {
    std::set<ObjectId> ids;
    for (const Input& input : scenario.inputs) {
        ids.insert(input.actor);
        if (const auto* stick = std::get_if<input::StickTo>(&input.action)) {
            ids.insert(stick->target);
        }
    }
    for (const Expectation& expectation : scenario.expectations) {
        if (const auto* hit = std::get_if<expect::Hit>(&expectation.condition)) {
            ids.insert(hit->object.id());
        }
    }
    return ids;
}

bool is_supplied(ObjectId id, const WorldSource& source, const OpenedWorld& before) {
    if (!source.sql.empty() && !find_by(before.spawns->scene_spawns(), id, &Spawn::id)) {
        return true;
    }
    const std::filesystem::path& path = source.scenes.empty() ? before.scenes_path : source.scenes;
    return !source.scene.empty() && !path.empty() &&
           find_by(formats::scene_spawns(formats::read_scenes(path), source.scene), id, &Spawn::id) != nullptr;
}

} // namespace

void keep_named_spawns(Scenario& edited, const Run& run) {
    for (const ObjectId id : ids_named_by(edited)) {
        const ScenarioSpawn* spawn = run.cast().find_spawn(id);
        if (spawn != nullptr && !edited.find_spawn(id) && !is_supplied(id, edited.world, *run.opened_world())) {
            edited.spawns.push_back(*spawn);
        }
    }
}

} // namespace sweepscope

// A world whose scene is made in a test, and is in no file.
#pragma once

#include "core/model/scenario/world_source.h"

namespace sweepscope::test {

/// `world` with these spawns as its own scene.
inline std::shared_ptr<const OpenedWorld> with_scene_of(OpenedWorld world, std::vector<Spawn> spawns) {
    const auto scenes = std::make_shared<std::vector<formats::Scene>>(1, formats::Scene{"made up", std::move(spawns)});
    world.spawns = std::make_shared<SpawnStore>(world.world, SpawnStore::Supplies{scenes, "made up"});
    return std::make_shared<OpenedWorld>(std::move(world));
}

} // namespace sweepscope::test

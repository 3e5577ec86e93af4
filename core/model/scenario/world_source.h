// Where a world and its server objects come from, and that world once it is open.
#pragma once

#include "core/base/progress.h"
#include "core/engine/world/spawn.h"
#include "core/engine/world/world.h"
#include "core/formats/json/scenes.h"
#include "core/formats/openac/stand_ins.h"

#include <filesystem>

namespace sweepscope {

namespace dat {
class MemorySource;
} // namespace dat

namespace formats {
class WorldDatabase;
} // namespace formats

/// Records that are saved in the scenario: a fixture's world, and imported meshes. They compare by content.
struct EmbeddedRecords {
    std::shared_ptr<const dat::MemorySource> source; // null when there are none

    bool operator==(const EmbeddedRecords& other) const;
};

/// Embedded records lie over the dats, and dumps fill in what the dats lack. Paths are absolute, or from the working
/// directory.
struct WorldSource {
    /// Off for a fixture. The demo world lies under dumps only if they are dumps of it.
    bool use_dats = true;
    /// Empty for the demo world.
    std::filesystem::path dats;
    std::filesystem::path dumps;
    formats::StandIns stand_ins;
    /// Empty for the scenes.json beside the dats, if there is one.
    std::filesystem::path scenes;
    /// Empty for no scene.
    std::string scene;
    /// World SQL, files or folders: the base, and then its patches.
    std::vector<std::filesystem::path> sql;
    /// The SQL is spawned round these landblocks too, besides those that the movers and probes name.
    std::vector<LandblockId> sql_landblocks;
    EmbeddedRecords records;

    bool operator==(const WorldSource&) const = default;
};

/// How an object gets into the world.
enum class Entry : std::uint8_t {
    Forced, // exactly where it is stated, with no test
    Placed, // by enter_world: onto the ground, and beside whatever is in the way
};

std::span<const Named<Entry>> names_of(Entry);

struct ScenarioSpawn : Spawn {
    Entry entry = Entry::Forced;

    bool operator==(const ScenarioSpawn&) const = default;
};

/// Immutable, and shared between threads.
struct OpenedWorld {
    WorldSource source;
    std::shared_ptr<const World> world;
    /// The scenes file in use; empty if there is none.
    std::filesystem::path scenes_path;
    /// Never null. Shared, so that copying an OpenedWorld is cheap.
    std::shared_ptr<const std::vector<formats::Scene>> scenes = std::make_shared<std::vector<formats::Scene>>();
    std::vector<std::string> scene_names;
    /// The spawns of `source.scene`.
    std::vector<Spawn> scene_spawns;
    /// Both are null without SQL. The placed spawns of the landblocks that were last asked for are remembered.
    std::shared_ptr<const formats::WorldDatabase> database;
    std::function<std::vector<Spawn>(LandblockId)> sql_spawns;
    /// What stands in for the things that dumps lack. Unless `assumptions` is empty, results are approximate.
    formats::StandIns used_stand_ins;
    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;
};

/// Throws Error if something cannot be read. What `previous` has open is reused where its source is the same.
std::shared_ptr<const OpenedWorld> open_world(const WorldSource& source, const OpenedWorld* previous = nullptr,
                                              Progress* progress = nullptr);

/// A world of these records alone.
WorldSource embedded_source(std::shared_ptr<const dat::MemorySource> records);

} // namespace sweepscope

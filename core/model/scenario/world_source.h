// Where a world and its server objects come from, and that world once it is open.
#pragma once

#include "core/base/progress.h"
#include "core/formats/content/database_address.h"
#include "core/formats/content/world_database.h"
#include "core/formats/openac/stand_ins.h"
#include "core/model/scenario/spawn_store.h"
#include "core/model/scenario/substitutes.h"

#include <filesystem>

namespace sweepscope {

namespace dat {
class MemorySource;
} // namespace dat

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
    /// World SQL, files or folders: the base, and then its patches. The base may be a live database's address.
    std::vector<std::filesystem::path> sql;
    /// The SQL is spawned round these landblocks too, besides those that the movers and probes name.
    std::vector<LandblockId> sql_landblocks;
    EmbeddedRecords records;
    /// The layer of the SQL that is spawned.
    formats::Variation variation;
    std::vector<StandInBox> boxes;
    std::vector<StandInGround> ground;
    /// It is never saved. A database of `sql` is connected to only if this has its address.
    std::shared_ptr<const formats::DatabaseLogin> login;

    bool operator==(const WorldSource&) const = default;
};

/// It is an entry of `WorldSource::sql` that names a live database.
bool is_database(const std::filesystem::path& entry);

/// Makes this database the base of the source's SQL, in place of any other.
void use_database(WorldSource& source, formats::DatabaseLogin login);

/// The folder or dat that it names, or the demo world's folder.
std::filesystem::path dats_path(const WorldSource& source);
std::filesystem::path dats_folder(const WorldSource& source);
/// The file that it names, or else the one beside the dats. Empty if there is neither.
std::filesystem::path scenes_path(const WorldSource& source);
/// The files and folders that it names.
std::vector<std::filesystem::path> source_paths(const WorldSource& source);

/// Immutable, and shared between threads.
struct OpenedWorld {
    WorldSource source;
    std::shared_ptr<const World> world;
    /// The scenes file in use; empty if there is none.
    std::filesystem::path scenes_path;
    /// Never null. Shared, so that copying an OpenedWorld is cheap.
    std::shared_ptr<const std::vector<formats::Scene>> scenes = std::make_shared<std::vector<formats::Scene>>();
    /// Null without SQL.
    std::shared_ptr<const formats::WorldDatabase> database;
    /// Owns the spawns of the scenes and of the server.
    std::shared_ptr<const SpawnStore> spawns;
    /// What stands in for the things that dumps lack. Unless `assumptions` is empty, results are approximate.
    formats::StandIns used_stand_ins;
    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;
};

/// Throws Error if something cannot be read. What `previous` has open is reused where its source is the same.
std::shared_ptr<const OpenedWorld> open_world(const WorldSource& source, const OpenedWorld* previous = nullptr,
                                              Progress* progress = nullptr);

/// `world` with another server's objects, such as those of a packet capture, in place of its own.
std::shared_ptr<const OpenedWorld> with_server(OpenedWorld world, std::shared_ptr<const formats::SpawnSource> server);

/// A world of these records alone.
WorldSource embedded_source(std::shared_ptr<const dat::MemorySource> records);

} // namespace sweepscope

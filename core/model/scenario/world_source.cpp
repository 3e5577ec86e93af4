#include "core/model/scenario/world_source.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/engine/dat/source.h"
#include "core/formats/content/live_database.h"
#include "core/formats/content/server_spawns.h"
#include "core/formats/content/sql_files.h"
#include "core/formats/json/scenes.h"
#include "core/formats/openac/dump_source.h"

#include <algorithm>

namespace sweepscope {
namespace {

bool has_same_records(const WorldSource& a, const WorldSource& b) {
    return a.use_dats == b.use_dats && a.dats == b.dats && a.dumps == b.dumps && a.stand_ins == b.stand_ins &&
           a.records == b.records && a.boxes == b.boxes && a.ground == b.ground &&
           (a.dumps.empty() || (a.scenes == b.scenes && a.scene == b.scene));
}

std::span<const Spawn> own_scene(const OpenedWorld& opened) {
    const std::string& scene = opened.source.scene;
    return formats::scene_spawns(*opened.scenes, scene.empty() ? formats::empty_scene : scene);
}

std::shared_ptr<const dat::Source> with_dumps(OpenedWorld& opened, std::shared_ptr<const dat::Source> dats) {
    const WorldSource& source = opened.source;
    const formats::Dumps dumps = source.dumps.empty() ? formats::Dumps{} : formats::read_dumps(source.dumps);
    if (dats && source.dats.empty() && !source.dumps.empty() && !formats::dumps_are_of(dumps, dats)) {
        dats = nullptr;
    }
    std::vector<DatId> spawned;
    std::ranges::transform(own_scene(opened), std::back_inserter(spawned), &Spawn::setup);

    formats::DumpSource made = formats::make_dump_source(dumps, source.stand_ins, std::move(dats), spawned);
    opened.used_stand_ins = std::move(made.used);
    opened.assumptions = std::move(made.assumptions);
    std::ranges::copy(dumps.warnings, std::back_inserter(opened.warnings));
    return made.source;
}

void open_records(OpenedWorld& opened) {
    const WorldSource& source = opened.source;
    std::shared_ptr<const dat::Source> records = source.use_dats ? dat::open_folder(dats_path(source)) : nullptr;
    if (!source.dumps.empty() || source.stand_ins != formats::StandIns{}) {
        records = with_dumps(opened, std::move(records));
    }
    if (const auto& embedded = source.records.source; embedded && records) {
        records = std::make_shared<dat::LayeredSource>(embedded, records);
    } else if (embedded) {
        records = embedded;
    }
    records = records ? records : std::make_shared<dat::MemorySource>("the empty world");
    if (!source.boxes.empty() || !source.ground.empty()) {
        records = with_substitutes(std::move(records), source.boxes, source.ground, opened.assumptions);
    }
    opened.world = std::make_shared<World>(std::move(records));
}

std::shared_ptr<const formats::WorldDatabase> open_database(const WorldSource& source, Progress* progress) {
    std::vector<std::filesystem::path> files = source.sql;
    if (std::erase_if(files, is_database) == 0) {
        return formats::open_world_sql(files, source.variation, progress);
    }
    const formats::DatabaseAddress address =
        formats::parse_database_address(to_utf8(*std::ranges::find_if(source.sql, is_database)));
    if (source.login && source.login->address == address) {
        return formats::open_live_database(*source.login, source.variation, files, progress);
    }
    const auto tables = std::make_shared<formats::WorldTables>(source.variation);
    tables->add_gap(
        GapKind::UnreadFile,
        fmt::format("the database {} is not connected to until you ask, with --spawns or Connect to Database",
                    printable(to_string(address))));
    formats::apply_content_files(files, *tables, progress);
    return tables;
}

bool has_same_sql(const WorldSource& a, const WorldSource& b) {
    return a.sql == b.sql && a.variation == b.variation && a.login == b.login;
}

void open_spawns(OpenedWorld& opened, const OpenedWorld* previous, Progress* progress) {
    SpawnStore::Supplies supplies{opened.scenes, opened.source.scene};
    if (opened.source.sql.empty()) {
        opened.database = nullptr;
    } else if (previous && has_same_sql(previous->source, opened.source)) {
        opened.database = previous->database;
        supplies.server = previous->spawns->server();
    } else {
        opened.database = open_database(opened.source, progress);
        supplies.server = formats::database_spawns(opened.database);
    }
    opened.spawns =
        std::make_shared<SpawnStore>(opened.world, std::move(supplies), previous ? previous->spawns.get() : nullptr);
}

/// A scenes file that was not asked for, and that nothing is taken from, may be unreadable.
std::vector<formats::Scene> read_scenes_of(OpenedWorld& opened) {
    try {
        return opened.scenes_path.empty() ? std::vector<formats::Scene>() : formats::read_scenes(opened.scenes_path);
    } catch (const Error& error) {
        if (opened.source.scenes.empty() && opened.source.scene.empty()) {
            if (std::ranges::count(opened.warnings, error.what()) == 0) {
                opened.warnings.emplace_back(error.what());
            }
            return {};
        }
        throw;
    }
}

void open_scene(OpenedWorld& opened) {
    const std::string& scene = opened.source.scene;
    opened.scenes_path = scenes_path(opened.source);
    if (opened.scenes_path.empty() && !scene.empty() && scene != formats::empty_scene) {
        fail("the scene {} needs a scenes file, and there is no scenes.json beside the dats", excerpt(scene));
    }
    opened.scenes = std::make_shared<std::vector<formats::Scene>>(read_scenes_of(opened));
    own_scene(opened); // which refuses a name that the file lacks
}

} // namespace

bool EmbeddedRecords::operator==(const EmbeddedRecords& other) const {
    if (source && other.source) {
        return source == other.source || source->records() == other.source->records();
    }
    const auto& only = source ? source : other.source;
    return !only || only->records().empty();
}

bool is_database(const std::filesystem::path& entry) {
    return formats::is_database_address(to_utf8(entry));
}

void use_database(WorldSource& source, formats::DatabaseLogin login) {
    std::erase_if(source.sql, is_database);
    source.sql.insert(source.sql.begin(), path_from_utf8(to_string(login.address)));
    source.login = std::make_shared<formats::DatabaseLogin>(std::move(login));
}

std::filesystem::path dats_path(const WorldSource& source) {
    return source.dats.empty() ? demo_world_directory() : source.dats;
}

std::filesystem::path dats_folder(const WorldSource& source) {
    std::error_code ignored;
    const std::filesystem::path dats = dats_path(source);
    return is_regular_file(dats, ignored) ? absolute(dats, ignored).parent_path() : dats;
}

std::filesystem::path scenes_path(const WorldSource& source) {
    if (!source.scenes.empty() || !source.use_dats) {
        return source.scenes;
    }
    std::error_code ignored;
    const std::filesystem::path beside = dats_folder(source) / "scenes.json";
    return exists(beside, ignored) ? beside : std::filesystem::path();
}

std::vector<std::filesystem::path> source_paths(const WorldSource& source) {
    std::vector<std::filesystem::path> paths{source.use_dats ? dats_path(source) : "", source.dumps,
                                             scenes_path(source)};
    std::ranges::remove_copy_if(source.sql, std::back_inserter(paths), is_database);
    std::erase(paths, std::filesystem::path());
    return paths;
}

std::shared_ptr<const OpenedWorld> open_world(const WorldSource& source, const OpenedWorld* previous,
                                              Progress* progress) {
    const bool reuses_records = previous && has_same_records(previous->source, source);
    auto opened = reuses_records ? std::make_shared<OpenedWorld>(*previous) : std::make_shared<OpenedWorld>();
    opened->source = source;
    open_scene(*opened);
    if (!reuses_records) {
        open_records(*opened);
    }
    if (progress) {
        progress->advance(0);
    }
    open_spawns(*opened, previous, progress);
    return opened;
}

std::shared_ptr<const OpenedWorld> with_server(OpenedWorld world, std::shared_ptr<const formats::SpawnSource> server) {
    world.source.sql.clear();
    world.database = nullptr;
    world.spawns = std::make_shared<SpawnStore>(
        world.world, SpawnStore::Supplies{world.scenes, world.source.scene, std::move(server)});
    return std::make_shared<OpenedWorld>(std::move(world));
}

WorldSource embedded_source(std::shared_ptr<const dat::MemorySource> records) {
    WorldSource source;
    source.use_dats = false;
    source.records.source = std::move(records);
    return source;
}

} // namespace sweepscope

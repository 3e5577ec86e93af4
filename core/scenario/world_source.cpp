#include "core/scenario/world_source.h"

#include "core/base/error.h"
#include "core/base/resources.h"
#include "core/dat/source.h"
#include "core/formats/scenes.h"

namespace sweepscope {
namespace {

std::filesystem::path dats_path(const WorldSource& source) {
    return source.dats.empty() ? demo_world_directory() : source.dats;
}

bool has_same_records(const WorldSource& a, const WorldSource& b) {
    return a.use_dats == b.use_dats && a.dats == b.dats && a.dumps == b.dumps && a.records == b.records;
}

std::shared_ptr<const World> open_records(const WorldSource& source) {
    std::shared_ptr<const dat::Source> records;
    const auto lay_on_top = [&records](std::shared_ptr<const dat::Source> top) {
        records = records ? std::make_shared<dat::LayeredSource>(std::move(top), records) : std::move(top);
    };
    if (source.use_dats) {
        lay_on_top(dat::open_folder(dats_path(source)));
    }
    if (source.records.source) {
        lay_on_top(source.records.source);
    }
    return std::make_shared<World>(records ? records : std::make_shared<dat::MemorySource>("the empty world"));
}

std::filesystem::path scenes_path(const WorldSource& source) {
    if (!source.scenes.empty() || !source.use_dats) {
        return source.scenes;
    }
    std::error_code ignored;
    const std::filesystem::path dats = dats_path(source);
    std::filesystem::path beside =
        (std::filesystem::is_regular_file(dats, ignored) ? dats.parent_path() : dats) / "scenes.json";
    return std::filesystem::exists(beside, ignored) ? beside : std::filesystem::path();
}

std::vector<Spawn> read_scene(const std::filesystem::path& path, std::string_view scene) {
    if (scene.empty() || (path.empty() && scene == formats::empty_scene)) {
        return {};
    }
    if (path.empty()) {
        fail("the scene {} needs a scenes file, and there is no scenes.json beside the dats", excerpt(scene));
    }
    const std::vector<formats::Scene> scenes = formats::read_scenes(path);
    const std::span<const Spawn> spawns = formats::scene_spawns(scenes, scene);
    return {spawns.begin(), spawns.end()};
}

} // namespace

bool EmbeddedRecords::operator==(const EmbeddedRecords& other) const {
    if (source && other.source) {
        return source == other.source || source->records() == other.source->records();
    }
    const auto& only = source ? source : other.source;
    return !only || only->records().empty();
}

std::shared_ptr<const OpenedWorld> open_world(const WorldSource& source, const OpenedWorld* previous,
                                              Progress* /*progress*/) {
    auto opened = std::make_shared<OpenedWorld>();
    opened->source = source;
    opened->world = previous && has_same_records(previous->source, source) ? previous->world : open_records(source);
    opened->scenes_path = scenes_path(source);
    opened->scene_spawns = read_scene(opened->scenes_path, source.scene);
    return opened;
}

WorldSource embedded_source(std::shared_ptr<const dat::MemorySource> records) {
    WorldSource source;
    source.use_dats = false;
    source.records.source = std::move(records);
    return source;
}

} // namespace sweepscope

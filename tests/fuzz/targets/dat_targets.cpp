#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/dat/any_record.h"
#include "core/dat/dat_writer.h"
#include "core/dat/texture.h"
#include "core/dat/verify.h"
#include "core/draw/level_scenes.h"
#include "core/formats/scenes.h"
#include "core/formats/sweep_query.h"
#include "core/inspect/record_fields.h"
#include "core/world/poses.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/reference_sweeps.h"
#include "tests/support/test_world.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <sstream>

namespace sweepscope::test {
namespace {

constexpr LandblockId hamlet{0x4040};
constexpr std::size_t largest_seed = 16'000;

const dat::Source& demo_records() {
    return demo_world()->source();
}

// The portal dat and the hamlet's landblock. Without its neighbours, a world of them is quick to load.
std::shared_ptr<const dat::Source> hamlet_records() {
    auto records = std::make_shared<dat::MemorySource>();
    for (const dat::Kind kind : {dat::Kind::Portal, dat::Kind::Cell}) {
        for (const DatId id : demo_records().ids(kind, {0}, {UINT32_MAX})) {
            if (kind == dat::Kind::Portal || CellId{id.value}.landblock() == hamlet) {
                records->put({kind, id}, *demo_records().read(kind, id));
            }
        }
    }
    return records;
}

std::shared_ptr<const dat::Source> demo_with(dat::RecordKey key, std::string_view bytes) {
    static const auto sound = hamlet_records();
    auto replaced = std::make_shared<dat::MemorySource>();
    replaced->put(key, std::string(bytes));
    return std::make_shared<dat::LayeredSource>(replaced, sound);
}

void open_container(std::string_view bytes) {
    const dat::DatFile file(dat::hold_bytes(std::string(bytes)), "fuzzed.dat");
    Progress progress;
    dat::verify(file, progress);
    dat::is_own_dat(file);
    file.iteration();
}

// With 70 records, the directory has a second level.
Seeds container_seeds() {
    Seeds seeds;
    for (const auto& [type, count] : {std::pair{dat::RecordType::EnvCell, 70U}, {dat::RecordType::GfxObj, 2U}}) {
        std::ostringstream out;
        dat::DatWriter writer(out, type == dat::RecordType::EnvCell ? dat::Role::Cell : dat::Role::Portal);
        const std::vector<DatId> ids = dat::ids_of(demo_records(), type);
        for (const DatId id : std::span(ids).first(count)) {
            writer.add(id, *demo_records().read(dat::kind_of(type), id));
        }
        writer.finish();
        seeds.push_back(out.str());
    }
    return seeds;
}

// What each type is made into, short of loading a landblock.
void use_record(const std::shared_ptr<const dat::Source>& source, dat::RecordType type, DatId id) {
    using enum dat::RecordType;
    const World world(source);
    if (type == GfxObj || type == Setup) {
        draw::bake(draw::model_scene(world, draw::Assets(source), id, {}));
    } else if (type == Environment) {
        world.cell_shape(id, 0);
    } else if (type == RenderSurface) {
        static const std::vector<dat::Colour> palette(2048);
        dat::decode_image(*dat::load<dat::RenderSurface>(*source, id), palette, true);
    } else if (type == SurfaceTexture) {
        dat::load_texture(*source, id);
    } else if (type == Surface) {
        dat::load_texture(*source, *dat::load<dat::Surface>(*source, id));
    } else if (type == MotionTable) {
        link_clips(world, id, MotionCommand::On);
        resting_pose(world, *demo_world()->require_model(DatId{0x02000005}), id);
    }
}

template <class Record>
void read_record(std::string_view bytes, DatId id) {
    dat::Warnings warnings;
    const std::string written = dat::serialize(dat::parse<Record>(bytes, id, &warnings));
    must_accept([&] { insist(dat::serialize(dat::parse<Record>(written, id)) == written, "writing changed it"); });

    const dat::RecordKey key{dat::kind_of(Record::record_type), id};
    const auto source = demo_with(key, bytes);
    inspect::record_field(*source, key);
    use_record(source, Record::record_type, id);
}

Seeds record_seeds(dat::RecordType type) {
    Seeds seeds;
    for (const DatId id : dat::ids_of(demo_records(), type)) {
        std::string bytes = *demo_records().read(dat::kind_of(type), id);
        if (bytes.size() <= largest_seed || seeds.empty()) {
            seeds.push_back(std::move(bytes));
        }
    }
    seeds.resize(std::min<std::size_t>(seeds.size(), 40));
    return seeds;
}

template <class Record>
FuzzTarget record_target() {
    const DatId id = dat::ids_of(demo_records(), Record::record_type).at(0);
    return {to_lower(name_of(Record::record_type)), [id](std::string_view bytes) { read_record<Record>(bytes, id); },
            [] { return record_seeds(Record::record_type); }, false};
}

/// What comes before the record in an input of the geometry and drawing targets.
struct Replacement {
    std::uint32_t id = 0;
    std::uint16_t in_cell_dat = 0;
    std::uint16_t first_sweep = 0;
};

Replacement replacement_in(std::string_view bytes) {
    Replacement head;
    if (bytes.size() < sizeof head) {
        fail("there is no record");
    }
    std::memcpy(&head, bytes.data(), sizeof head);
    return head;
}

std::shared_ptr<const dat::Source> damaged_records(std::string_view bytes) {
    const Replacement head = replacement_in(bytes);
    const dat::Kind kind = head.in_cell_dat != 0 ? dat::Kind::Cell : dat::Kind::Portal;
    return demo_with({kind, DatId{head.id}}, bytes.substr(sizeof head));
}

// Every seventh of the reference sweeps that begin there.
std::vector<SweepRequest> hamlet_sweeps() {
    std::vector<SweepRequest> sweeps;
    std::size_t seen = 0;
    for (const std::string& line : reference_lines("sweep")) {
        if (line.find(R"("from":{"cell":"0x4040)") != std::string::npos && seen++ % 7 == 0) {
            const formats::Json query = formats::parse_json(line);
            sweeps.push_back(formats::read_sweep_request(formats::JsonField(query)));
        }
    }
    return sweeps;
}

void sweep_the_hamlet(const World& world, std::size_t first_sweep) {
    static const auto scenes = formats::read_scenes(demo_world_directory() / "scenes.json");
    static const std::vector<SweepRequest> sweeps = hamlet_sweeps();
    insist(!sweeps.empty(), "there is nothing to sweep");
    WorldView view(world);
    Sweeper sweeper(view);
    const DynamicObjects objects = force_spawns(view, formats::scene_spawns(scenes, "objects"));
    constexpr std::size_t stride = 11;
    for (std::size_t i = first_sweep % stride; i < sweeps.size(); i += stride) {
        const SweepRequest& request = sweeps[i];
        insist(is_finite(sweeper.sweep(request, objects).position.frame.origin), "a sweep ended nowhere");
        if (i % 8 == 0) {
            insist(is_finite(sweeper.place({request.mover, request.from}, objects).position.frame.origin),
                   "a placement ended nowhere");
        }
    }
}

void sweep_damaged_world(std::string_view bytes) {
    sweep_the_hamlet(World(damaged_records(bytes)), replacement_in(bytes).first_sweep);
}

// It is a target of its own because it is so much slower, and would take nearly all of the sweeps' time.
void draw_damaged_world(std::string_view bytes) {
    const World world(damaged_records(bytes));
    Progress progress;
    const draw::SceneOptions everything{.layers = draw::Layers::from_bits(0x7FF7)};
    draw::bake(draw::landblock_scene(world, draw::Assets(world.shared_source()), hamlet, everything, progress));
}

Seeds geometry_seeds() {
    using enum dat::RecordType;
    Seeds seeds;
    for (const auto type : {LandBlock, LandBlockInfo, EnvCell, GfxObj, Setup, Animation, Environment, Scene, Region}) {
        const bool in_cell_dat = dat::kind_of(type) == dat::Kind::Cell;
        for (const DatId id : dat::ids_of(demo_records(), type)) {
            const std::string bytes = *demo_records().read(dat::kind_of(type), id);
            if (bytes.size() <= largest_seed && (!in_cell_dat || CellId{id.value}.landblock() == hamlet)) {
                const Replacement head{id.value, in_cell_dat, static_cast<std::uint16_t>(seeds.size())};
                seeds.push_back(std::string(reinterpret_cast<const char*>(&head), sizeof head) + bytes);
            }
        }
    }
    return seeds;
}

Seeds drawing_seeds() {
    constexpr std::size_t stride = 8;
    const Seeds all = geometry_seeds();
    Seeds some;
    for (std::size_t i = 0; i < all.size(); i += stride) {
        some.push_back(all[i]);
    }
    return some;
}

} // namespace

std::vector<FuzzTarget> dat_targets() {
    std::vector<FuzzTarget> targets{{"container", open_container, container_seeds, false},
                                    {"geometry", sweep_damaged_world, geometry_seeds, false},
                                    {"drawing", draw_damaged_world, drawing_seeds, false}};
    for (const Named<dat::RecordType>& type : names_of(dat::RecordType{})) {
        dat::visit_record_type(
            type.value, [&]<class Record>(std::type_identity<Record>) { targets.push_back(record_target<Record>()); });
    }
    return targets;
}

} // namespace sweepscope::test

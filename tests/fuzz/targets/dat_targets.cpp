#include "core/base/text.h"
#include "core/engine/dat/any_record.h"
#include "core/engine/dat/dat_writer.h"
#include "core/engine/dat/texture.h"
#include "core/engine/dat/verify.h"
#include "core/engine/world/poses.h"
#include "core/tools/draw/level_display_lists.h"
#include "core/tools/inspect/record_fields.h"
#include "tests/fuzz/targets/demo_records.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/held_bytes.h"
#include "tests/support/test_world.h"

#include <sstream>

namespace sweepscope::test {
namespace {

void open_container(std::string_view bytes) {
    const dat::DatFile file(std::make_unique<HeldBytes>(std::string(bytes)), "fuzzed.dat");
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
        draw::bake(draw::model_display_list(world, draw::Assets(source), id, {}));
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
    const auto source = demo_with(fuzzed_hamlet, key, bytes);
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

} // namespace

std::vector<FuzzTarget> dat_targets() {
    std::vector<FuzzTarget> targets{{"container", open_container, container_seeds, false}};
    for (const Named<dat::RecordType>& type : names_of(dat::RecordType{})) {
        dat::visit_record_type(
            type.value, [&]<class Record>(std::type_identity<Record>) { targets.push_back(record_target<Record>()); });
    }
    return targets;
}

} // namespace sweepscope::test

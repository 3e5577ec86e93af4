#include "core/tools/repro/mesh_object.h"

#include "core/engine/dat/records_texture.h"
#include "core/engine/dat/source.h"
#include "core/model/scenario/edits.h"

namespace sweepscope::repro {

DatId unused_record_id(const dat::Source& source, std::uint8_t type) {
    DatId id{std::uint32_t{type} << 24 | 0xE000};
    while (source.contains(dat::Kind::Portal, id)) {
        ++id.value;
    }
    return id;
}

ObjectId add_mesh_object(Scenario& scenario, const World& world, const formats::CollisionMesh& mesh, std::string name,
                         const Position& position, std::span<const ScenarioSpawn> other_spawns) {
    const auto& embedded = scenario.world.records.source;
    const auto records =
        std::make_shared<dat::MemorySource>(embedded ? *embedded : dat::MemorySource("the embedded records"));
    const dat::LayeredSource all(records, world.shared_source());

    // A world with no surfaces, such as a fixture's, is drawn by its collision geometry, and must stay so.
    dat::Surface paint{.colour = 0xFFC9A0C0};
    if (!dat::ids_of(all, dat::RecordType::Surface).empty()) {
        paint.id = unused_record_id(all, 0x08);
        records->put(paint);
    }
    ScenarioSpawn spawn;
    spawn.id = unused_id(scenario, IdRange::Object, other_spawns);
    spawn.name = std::move(name);
    spawn.setup = unused_record_id(all, 0x01);
    spawn.position = position;
    records->put(formats::compile_gfx_obj(mesh, spawn.setup, paint.id));
    scenario.world.records.source = records;
    scenario.spawns.push_back(spawn);
    return spawn.id;
}

} // namespace sweepscope::repro

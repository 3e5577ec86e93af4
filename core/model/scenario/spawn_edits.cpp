#include "core/model/scenario/spawn_edits.h"

#include "core/formats/content/weenie_spawn.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/edits.h"

#include <algorithm>

namespace sweepscope {
namespace {

std::optional<formats::Instance> spawned_instance(const formats::WorldDatabase& database, ObjectId guid) {
    auto row = database.instance(guid);
    return row && row->variation == database.layer() ? row : std::nullopt;
}

formats::Instance new_instance(const ScenarioSpawn& spawn, const formats::Variation& layer) {
    const Frame& frame = spawn.position.frame;
    formats::Instance row{spawn.id, spawn.wcid, spawn.position.cell, frame.origin, frame.rotation(), false, layer};
    if (layer) {
        row.others.emplace_back("variation_Id", std::to_string(*layer));
    }
    return row;
}

} // namespace

std::vector<formats::InstanceEdit> instance_edits(const formats::WorldDatabase& database,
                                                  std::span<const ScenarioSpawn> spawns,
                                                  std::span<const ObjectId> removed) {
    std::vector<formats::InstanceEdit> edits;
    for (const ScenarioSpawn& spawn : spawns) {
        if (const auto row = spawned_instance(database, spawn.id)) {
            edits.push_back({row, formats::moved_instance(*row, spawn.position)});
        } else if (spawn.wcid != 0) {
            edits.push_back({std::nullopt, new_instance(spawn, database.layer())});
        }
    }
    for (const ObjectId guid : removed) {
        edits.push_back({spawned_instance(database, guid), std::nullopt});
    }
    std::erase_if(edits, [](const formats::InstanceEdit& edit) { return edit.before == edit.after; });
    return edits;
}

std::shared_ptr<const formats::WorldDatabase> edited_database(const OpenedWorld& world, const Scenario& scenario) {
    return world.database ? formats::with_edits(world.database, instance_edits(*world.database, scenario.spawns,
                                                                               scenario.removed_spawns))
                          : nullptr;
}

ObjectId add_instance(Scenario& scenario, const Run& run, formats::Wcid wcid, const Position& position) {
    const auto& database = run.opened_world()->database;
    const auto weenie = database ? database->weenie(wcid) : nullptr;
    if (!weenie) {
        fail("the world SQL has no weenie {}", wcid);
    }
    const LandblockId landblock = position.cell.landblock();
    const ObjectId guid = fresh_id(scenario, run, formats::first_guid_of(landblock));
    if (formats::landblock_of_guid(guid) != landblock) {
        fail("landblock {} has no free guid", landblock);
    }
    const formats::Instance row{guid, wcid, position.cell, position.frame.origin, position.frame.rotation()};
    scenario.spawns.push_back({formats::make_spawn(row, weenie.get()), EntryMode::Forced, wcid});
    return guid;
}

ObjectId add_placement_like(Scenario& scenario, const Run& run, const Spawn& spawn, const Position& position) {
    Object object =
        make_object(ObjectRef::spawn(spawn.id), mover_model(run.world(), spawn.setup), position, spawn.state);
    object.scale = spawn.scale;
    object.weenie = spawn.weenie;
    const ObjectId id = fresh_id(scenario, run, IdRange::Probe);
    scenario.probes.push_back(
        {id, fresh_name(scenario, spawn.name + " placed"), PlacementProbe{{object_mover(object), position}}});
    return id;
}

void turn_into_mover(Scenario& scenario, const Spawn& spawn) {
    const ScenarioMover mover = mover_like(spawn);
    std::erase_if(scenario.spawns, [&mover](const Spawn& own) { return own.id == mover.id; });
    scenario.movers.push_back(mover);
}

void forget_edits(Scenario& scenario, std::span<const formats::InstanceEdit> edits) {
    for (const formats::InstanceEdit& edit : edits) {
        std::erase_if(scenario.spawns, [&edit](const Spawn& spawn) { return spawn.id == edit.row().guid; });
        std::erase(scenario.removed_spawns, edit.row().guid);
    }
}

} // namespace sweepscope

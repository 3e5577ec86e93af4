#include "core/tools/repro/extraction.h"

#include "core/base/overloaded.h"
#include "core/model/scenario/edits.h"
#include "core/model/scenario/sight.h"
#include "core/tools/repro/model_extraction.h"
#include "core/tools/repro/scenery_extraction.h"
#include "core/tools/repro/stripping.h"

namespace sweepscope::repro {
namespace {

dat::Region region_of(const World& world) {
    const auto region = world.region();
    return stripped(region ? *region : dat::Region{});
}

class LevelExtraction {
public:
    LevelExtraction(const World& world, const TouchedParts& footprint, ModelExtraction& models, dat::MemorySource& into)
        : world_(world), footprint_(footprint), models_(models), into_(into), region_(region_of(world)),
          scenery_(world, region_) {}

    void run() {
        std::set<LandblockId> landblocks;
        for (const CellId cell : footprint_.cells) {
            landblocks.insert(cell.landblock());
            if (world_.landblock(cell.landblock())->find_env_cell(cell)) {
                keep_room(dat::require<dat::EnvCell>(world_.source(), cell.record()));
            }
        }
        for (const LandblockId id : landblocks) {
            keep_outdoors(*world_.landblock(id));
        }
        for (const auto& [id, scene] : scenery_.scenes()) {
            into_.put(scene);
        }
        for (const auto& [id, shapes] : shapes_) {
            dat::Environment environment = dat::require<dat::Environment>(world_.source(), id);
            std::erase_if(environment.cells, [&used = shapes](const auto& cell) { return !used.contains(cell.id); });
            for (dat::CellStruct& cell : environment.cells) {
                cell = stripped(std::move(cell));
            }
            into_.put(environment);
        }
        if (world_.region()) {
            into_.put(region_);
        }
    }

private:
    /// Blanks the entries of a list of statics or buildings that the footprint lacks, and drops the blanks at its end.
    template <class EntryMode>
    void keep_entries(std::vector<EntryMode>& entries, ObjectSource source, DatId owner) {
        std::size_t length = 0;
        for (std::uint32_t i = 0; i < entries.size(); ++i) {
            if (footprint_.objects.contains({source, owner.value, i}) && models_.keep(entries[i].model)) {
                length = i + 1;
            } else {
                entries[i] = {};
            }
        }
        entries.resize(length);
    }

    void keep_room(dat::EnvCell cell) {
        keep_entries(cell.statics, ObjectSource::Cell, cell.id);
        cell.flags.set(dat::EnvCellFlag::HasStatics, !cell.statics.empty());
        cell.surfaces.clear();
        shapes_[cell.environment].insert(cell.cell_struct);
        into_.put(cell);
    }

    /// Returns whether there is anything to list.
    bool keep_info(LandblockId id) {
        const auto in_landblock = [id](const ObjectRef& ref) {
            return (ref.source == ObjectSource::Landblock || ref.source == ObjectSource::Building) &&
                   ref.landblock() == id;
        };
        const bool is_restricted = std::ranges::any_of(world_.landblock(id)->land_cells, [this](const LandCell& cell) {
            return cell.restriction && footprint_.cells.contains(cell.id());
        });
        if (!is_restricted && std::ranges::none_of(footprint_.objects, in_landblock)) {
            return false;
        }
        auto info = dat::load<dat::LandBlockInfo>(world_.source(), id.info_record());
        if (info) {
            keep_entries(info->objects, ObjectSource::Landblock, id.terrain_record());
            keep_entries(info->buildings, ObjectSource::Building, id.terrain_record());
            std::erase_if(info->restrictions,
                          [this](const auto& entry) { return !footprint_.cells.contains(entry.cell); });
            into_.put(*info);
        }
        return info.has_value();
    }

    void keep_outdoors(const Landblock& block) {
        const bool has_info = keep_info(block.id);
        if (block.land_cells.empty()) {
            return;
        }
        std::vector<const Object*> scenery;
        for (const Object& object : block.statics) {
            if (object.ref.source == ObjectSource::Scenery && footprint_.objects.contains(object.ref)) {
                scenery.push_back(&object);
                models_.keep(object.model->id);
            }
        }
        dat::LandBlock terrain =
            scenery_.replant(dat::require<dat::LandBlock>(world_.source(), block.id.terrain_record()), scenery);
        terrain.lbi_exists = has_info ? 1 : 0;
        into_.put(terrain);
    }

    const World& world_;
    const TouchedParts& footprint_;
    ModelExtraction& models_;
    dat::MemorySource& into_;
    dat::Region region_;
    SceneryExtraction scenery_;
    /// The CellStructs in use, by Environment.
    std::map<DatId, std::set<std::uint32_t>> shapes_;
};

std::vector<DatId> models_named_by(const Scenario& scenario) {
    std::vector<DatId> models;
    for (const Spawn& spawn : scenario.spawns) {
        models.insert(models.end(), {spawn.setup, spawn.motion_table});
    }
    for (const ScenarioMover& mover : scenario.movers) {
        models.push_back(mover.setup);
    }
    for (const Probe& probe : scenario.probes) {
        std::visit(Overloaded{[&](const SweepProbe& sweep) { models.push_back(sweep.setup); },
                              [&](const SightProbe&) { models.push_back(sight_setup); },
                              [&](const PlacementProbe& placement) { models.push_back(placement.setup); },
                              [](const auto&) {}},
                   probe.kind);
    }
    return models;
}

std::vector<DatId> tables_walked_in(const World& world, const Scenario& scenario) {
    std::set<DatId> tables;
    for (const ScenarioMover& mover : scenario.movers) {
        tables.insert(motion_table_of(mover, *make_object(world, mover).model));
    }
    std::erase_if(tables, [&world](DatId table) { return !can_run(world, table); });
    return {tables.begin(), tables.end()};
}

/// A piece of scenery is named by the order in which it is generated, which leaving others out has changed.
void renumber_scenery(ObjectRef& ref, const World& original, const World& extracted) {
    if (ref.source != ObjectSource::Scenery) {
        return;
    }
    const auto before = original.landblock(ref.landblock());
    const auto after = extracted.landblock(ref.landblock());
    const auto named = std::ranges::find(before->statics, ref, &Object::ref);
    for (const Object& object : after->statics) {
        if (named != before->statics.end() && object.ref.source == ref.source && object.position == named->position) {
            ref = object.ref;
        }
    }
}

} // namespace

dat::MemorySource extract_records(const World& world, const TouchedParts& footprint, std::span<const DatId> models,
                                  std::span<const DatId> walking_tables) {
    dat::MemorySource records("the embedded records");
    ModelExtraction extraction(world.source(), records);
    for (const DatId model : models) {
        extraction.keep(model);
    }
    LevelExtraction(world, footprint, extraction, records).run();
    for (const DatId table : walking_tables) {
        extraction.keep_locomotion(table);
    }
    return records;
}

Scenario confined_to(const TouchedParts& footprint, const World& world, Scenario scenario) {
    std::set<ObjectId> untouched;
    for (const Spawn& spawn : scenario.spawns) {
        if (!footprint.objects.contains(ObjectRef::spawn(spawn.id))) {
            untouched.insert(spawn.id);
        }
    }
    remove_actors(scenario, std::move(untouched));
    scenario.removed_spawns.clear();
    scenario.world = embedded_source(std::make_shared<const dat::MemorySource>(
        extract_records(world, footprint, models_named_by(scenario), tables_walked_in(world, scenario))));

    const World extracted(scenario.world.records.source);
    for (Expectation& expectation : scenario.expectations) {
        if (auto* hit = std::get_if<expect::Hit>(&expectation.condition)) {
            renumber_scenery(hit->object, world, extracted);
        }
    }
    for (Breakpoint& breakpoint : scenario.breakpoints) {
        if (breakpoint.element.object) {
            renumber_scenery(*breakpoint.element.object, world, extracted);
        }
    }
    return scenario;
}

} // namespace sweepscope::repro

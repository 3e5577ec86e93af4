#include "core/base/error.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/dat/source.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/tools/inspect/destination.h"
#include "core/tools/inspect/element_fields.h"
#include "core/tools/inspect/outline.h"

#include <set>

namespace sweepscope::inspect {
namespace {

bool model_uses(const Model& model, DatId wanted) {
    return model.id == wanted || std::ranges::any_of(model.parts, [wanted](const ModelPart& part) {
               return part.named == wanted || part.mesh->id == wanted;
           });
}

/// A model that cannot be loaded is used only as itself.
bool id_uses(const World& world, DatId id, DatId wanted) {
    try {
        const auto model = id && id != wanted ? world.model(id) : nullptr;
        return id == wanted || (model && model_uses(*model, wanted));
    } catch (const Error&) {
        return false;
    }
}

class UseSearch {
public:
    UseSearch(const Level& level, DatId wanted) : level_(&level), wanted_(wanted) {}

    void search(const Landblock& landblock) {
        for (const Building& building : landblock.buildings) {
            consider(building.shell.object);
        }
        for (const Object& object : landblock.statics) {
            consider(object);
        }
        for (const EnvCell& cell : landblock.env_cells) {
            if (cell.shape->environment == wanted_) {
                add({Element::of(cell.id()), cell.position,
                     fmt::format("Cell, CellStruct {}", cell.shape->cell_struct)});
            }
        }
        for (const Obstacle& obstacle : level_->objects->all()) {
            if (obstacle.object.position.cell.landblock() == landblock.id) {
                consider(obstacle.object);
            }
        }
    }

    /// Those that are not among the level's objects.
    void search(std::span<const formats::Instance> instances) {
        for (const formats::Instance& row : instances) {
            const auto weenie = level_->objects->find(row.guid) ? nullptr : level_->database->weenie(row.wcid);
            if (weenie && id_uses(*level_->world, formats::setup_of(*weenie), wanted_)) {
                add({Element::of(row.guid), formats::stated_position(row),
                     fmt::format("{} {}", weenie->label(), row.guid)});
            }
        }
    }

    bool is_full() const { return found_.size() >= destination_limit; }
    std::vector<Destination> take() { return std::move(found_); }

private:
    void consider(const Object& object) {
        if (model_uses(*object.model, wanted_)) {
            const Field row = object_row(*level_, object);
            add({row.link, object.position, row.name + " " + row.value});
        }
    }

    void add(Destination destination) {
        if (!is_full()) {
            found_.push_back(std::move(destination));
        }
    }

    const Level* level_;
    DatId wanted_;
    std::vector<Destination> found_;
};

bool may_be_scenery(const World& world, DatId wanted) {
    try {
        return std::ranges::any_of(dat::ids_of(world.source(), dat::RecordType::Scene), [&](DatId scene) {
            return std::ranges::any_of(world.scene(scene)->objects, [&](const dat::ObjectDesc& object) {
                return id_uses(world, object.model, wanted);
            });
        });
    } catch (const Error&) {
        return true;
    }
}

/// Most landblocks hold only scenery, which is slow to generate and need not be unless the model is scenery.
std::vector<LandblockId> landblocks_to_search(const Level& level, DatId wanted) {
    const LandblockIndex index = index_landblocks(*level.world);
    std::set<LandblockId> ids(index.built_on.begin(), index.built_on.end());
    if (may_be_scenery(*level.world, wanted)) {
        ids.insert(index.all.begin(), index.all.end());
    }
    for (const Obstacle& obstacle : level.objects->all()) {
        ids.insert(obstacle.object.position.cell.landblock());
    }
    if (level.database) {
        std::ranges::copy(level.database->landblocks(), std::inserter(ids, ids.end()));
    }
    return {ids.begin(), ids.end()};
}

} // namespace

std::vector<Destination> find_uses(const Level& level, DatId model, std::span<const LandblockId> landblocks,
                                   Progress& progress) {
    UseSearch search(level, model);
    progress.start(landblocks.size());
    for (const LandblockId id : landblocks) {
        if (search.is_full()) {
            break;
        }
        search.search(*level.world->landblock(id));
        if (level.database) {
            search.search(level.database->instances_in(id).instances);
        }
        progress.advance();
    }
    return search.take();
}

std::vector<Destination> find_all_uses(const Level& level, DatId model, Progress& progress) {
    // In a World of its own, so that it does not push what the user is looking at out of the cache.
    Level own = level;
    own.world = std::make_shared<const World>(level.world->shared_source(), 1);
    return find_uses(own, model, landblocks_to_search(own, model), progress);
}

} // namespace sweepscope::inspect

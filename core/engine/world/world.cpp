#include "core/engine/world/world.h"

#include "core/engine/dat/records_object.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/landblock_loader.h"
#include "core/engine/world/model_loader.h"
#include "core/engine/world/shared_cache.h"
#include "core/engine/world/static_shadows.h"

#include <set>

namespace sweepscope {
namespace {

// A client's animations add up to far more than all its collision geometry, which is kept whole.
constexpr std::size_t cached_animations = 256;

template <class Record>
std::shared_ptr<const Record> cached_record(SharedCache<DatId, Record>& cache, const dat::Source& source, DatId id) {
    return id ? cache.get(id, [&] { return dat::load<Record>(source, id); }) : nullptr;
}

} // namespace

struct World::Caches {
    using RuledBlock = std::pair<LandblockId, ObjectRules>;

    explicit Caches(std::size_t blocks) : landblocks(blocks), obstacles(blocks), shadows(blocks) {}

    void note_damage(const Landblock& block) {
        const std::scoped_lock lock(damage_mutex);
        for (const Problem& problem : block.problems) {
            if (problem.kind == ProblemKind::Damaged && known_damage.insert(problem.message).second) {
                damage.push_back(problem.message);
            }
        }
    }

    SharedCache<LandblockId, Landblock> landblocks;
    SharedCache<RuledBlock, StaticObstacles> obstacles;
    SharedCache<RuledBlock, StaticShadows> shadows;
    SharedCache<DatId, Model> models;
    SharedCache<DatId, PartMesh> meshes;
    SharedCache<DatId, std::vector<CellShape>> environments;
    SharedCache<DatId, dat::Region> regions;
    SharedCache<DatId, dat::ScenerySet> scenes;
    SharedCache<DatId, dat::Animation> animations{cached_animations};
    SharedCache<DatId, dat::MotionTable> motion_tables;

    std::mutex damage_mutex;
    std::set<std::string> known_damage;
    std::vector<std::string> damage;
};

World::World(std::shared_ptr<const dat::Source> source, std::size_t cached_landblocks)
    : source_(std::move(source)), caches_(std::make_unique<Caches>(cached_landblocks)) {}

World::~World() = default;

std::shared_ptr<const Landblock> World::landblock(LandblockId id) const {
    return caches_->landblocks.get(id, [&] {
        auto block = load_landblock(*this, id);
        caches_->note_damage(*block);
        return block;
    });
}

std::vector<LandblockId> World::landblock_ids() const {
    std::vector<LandblockId> ids;
    for (const DatId record : source_->ids(dat::Kind::Cell, {0}, {0xFEFEFFFF})) {
        const CellId cell{record.value};
        if (cell.is_indoors() && cell.is_valid() && (ids.empty() || ids.back() != cell.landblock())) {
            ids.push_back(cell.landblock());
        }
    }
    return ids;
}

std::shared_ptr<const Model> World::model(DatId id) const {
    return caches_->models.get(id, [&] { return load_model(*this, id); });
}

std::shared_ptr<const Model> World::require_model(DatId id) const {
    auto found = model(id);
    if (!found) {
        throw Error(why_no_model(*this, id).message);
    }
    return found;
}

std::shared_ptr<const PartMesh> World::part_mesh(DatId gfx_obj) const {
    return caches_->meshes.get(gfx_obj, [&] { return load_part_mesh(*source_, gfx_obj); });
}

std::shared_ptr<const CellShape> World::cell_shape(DatId environment, std::uint32_t cell_struct) const {
    const auto shapes = caches_->environments.get(environment, [&] { return load_cell_shapes(*source_, environment); });
    if (!shapes) {
        return nullptr;
    }
    const auto found = std::ranges::find(*shapes, cell_struct, &CellShape::cell_struct);
    return found == shapes->end() ? nullptr : std::shared_ptr<const CellShape>(shapes, &*found);
}

std::shared_ptr<const dat::Region> World::region() const {
    auto region = cached_record(caches_->regions, *source_, dat::region_id);
    if (region && (region->square_length != land_cell_length || region->lblock_length != cells_per_side ||
                   region->num_blocks != std::array{landblocks_per_side, landblocks_per_side})) {
        fail("{}: Region {}: only 255 by 255 landblocks of 8 by 8 cells of 24 m are supported",
             source_->name(dat::Kind::Portal, dat::region_id), dat::region_id);
    }
    return region;
}

std::shared_ptr<const dat::ScenerySet> World::scene(DatId id) const {
    return cached_record(caches_->scenes, *source_, id);
}

std::shared_ptr<const dat::Animation> World::animation(DatId id) const {
    return cached_record(caches_->animations, *source_, id);
}

std::shared_ptr<const dat::MotionTable> World::motion_table(DatId id) const {
    return cached_record(caches_->motion_tables, *source_, id);
}

std::vector<std::string> World::damage_met(std::size_t skipped) const {
    const std::scoped_lock lock(caches_->damage_mutex);
    const auto rest = std::span(caches_->damage).subspan(std::min(skipped, caches_->damage.size()));
    return {rest.begin(), rest.end()};
}

std::shared_ptr<const StaticObstacles> World::static_obstacles(LandblockId id, const ObjectRules& rules) const {
    return caches_->obstacles.get({id, rules}, [&] { return register_statics(*this, id, rules); });
}

std::shared_ptr<const StaticShadows> World::static_shadows(LandblockId id, const ObjectRules& rules) const {
    return caches_->shadows.get({id, rules}, [&] { return gather_static_shadows(*this, id, rules); });
}

} // namespace sweepscope

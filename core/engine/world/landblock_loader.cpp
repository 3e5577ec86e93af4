#include "core/engine/world/landblock_loader.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/left_over_cells.h"
#include "core/engine/world/model_loader.h"
#include "core/engine/world/poses.h"
#include "core/engine/world/scenery.h"
#include "core/engine/world/terrain.h"
#include "core/engine/world/world.h"

#include <algorithm>
#include <set>

namespace sweepscope {
namespace {

constexpr PhysicsState static_state = default_physics_state | PhysicsState{PhysicsFlag::Static};

/// Of the statics, buildings and scenery of one landblock together, and of the parts that they have.
constexpr std::size_t static_limit = 100'000;
constexpr std::size_t static_part_limit = 500'000;
constexpr std::size_t scene_entry_limit = 1024;
/// In metres, for a room. The whole world is 49 km across.
constexpr float farthest_origin = 1e7f;

class LandblockLoader {
public:
    LandblockLoader(const World& world, Landblock& block) : world_(world), source_(world.source()), block_(block) {}

    // In retail's phases, so that every cell exists before anything stands in one.
    void load() {
        const Element whole = Element::of(block_.id);
        attempt(whole, block_.id.terrain_record(), {}, [&] { load_terrain(); });
        attempt(whole, block_.id.info_record(), {}, [&] { load_info(); });
        attempt(whole, {}, {}, [&] { load_env_cells(); });
        attempt(whole, {}, {}, [&] { add_buildings(); });
        mark_left_over_cells(block_, info_);
        add_restrictions();
        attempt(whole, {}, {}, [&] {
            add_outdoor_statics();
            add_scenery();
            add_cell_statics();
        });
    }

private:
    template <class Step>
    void attempt(const Element& element, DatId record, const std::optional<Position>& position, const Step& step) {
        try {
            step();
        } catch (const Error& error) {
            block_.problems.push_back({ProblemKind::Damaged, element, record, position, error.what()});
        }
    }

    void report(ProblemKind kind, const Element& element, DatId record, const std::optional<Position>& position,
                std::string_view cause) {
        block_.problems.push_back({kind, element, record, position, fmt::format("{}: {}", describe(element), cause)});
    }

    void require_room_for_statics() const {
        if (statics_tried_ >= static_limit || static_parts_ >= static_part_limit) {
            fail("{}: landblock {} has more than the limit of {} objects or of {} parts, and the rest are left out",
                 source_.name(dat::Kind::Cell, block_.id.info_record()), block_.id, static_limit, static_part_limit);
        }
    }

    void require_sound_frame(const Position& position) const {
        if (!(length(position.frame.origin) < farthest_origin) ||
            !std::isfinite(glm::length(position.frame.rotation()))) {
            fail("{}: EnvCell {}: its frame is not a number, or is over {} m away",
                 source_.name(dat::Kind::Cell, position.cell.record()), position.cell, farthest_origin);
        }
    }

    void load_terrain() {
        terrain_ = dat::load<dat::LandBlock>(source_, block_.id.terrain_record());
        region_ = terrain_ ? world_.region() : nullptr;
        if (region_) {
            block_.land_cells = make_land_cells(*terrain_, *region_);
        } else if (terrain_) {
            report(ProblemKind::Missing, Element::of(block_.id), dat::region_id, {},
                   fmt::format("its terrain needs Region {}, which is not in {}", dat::region_id,
                               source_.name(dat::Kind::Portal, dat::region_id)));
        }
    }

    void load_info() {
        const DatId id = block_.id.info_record();
        if (terrain_ && terrain_->lbi_exists != 0 && !source_.contains(dat::Kind::Cell, id)) {
            report(ProblemKind::Missing, Element::of(block_.id), id, {},
                   fmt::format("its LandBlock promises LandBlockInfo {}, which is not in {}", id,
                               source_.name(dat::Kind::Cell, id)));
        } else if (!terrain_ || terrain_->lbi_exists != 0) {
            info_ = dat::load<dat::LandBlockInfo>(source_, id).value_or(dat::LandBlockInfo{});
        } else if (source_.contains(dat::Kind::Cell, id)) {
            report(ProblemKind::Ignored, Element::of(block_.id), id, {},
                   "lbi_exists is 0, so the game loads none of the statics and buildings of its LandBlockInfo");
        }
    }

    void load_env_cells() {
        const std::vector<CellId> ids = dat::env_cells_of(source_, block_.id);
        block_.env_cells.reserve(ids.size());
        for (const CellId id : ids) {
            attempt(Element::of(id), id.record(), {}, [&] {
                if (auto record = dat::load<dat::EnvCell>(source_, id.record())) {
                    add_env_cell(id, std::move(*record));
                }
            });
        }
        for (EnvCell& cell : block_.env_cells) {
            for (CellPortal& portal : cell.portals) {
                portal.other = portal.leads_outside ? nullptr : block_.find_env_cell(portal.other_cell);
            }
        }
    }

    void add_env_cell(CellId id, dat::EnvCell record) {
        EnvCell cell;
        cell.position = {id, record.frame};
        require_sound_frame(cell.position);
        cell.index = static_cast<std::uint32_t>(block_.land_cells.size() + block_.env_cells.size());
        cell.restriction = record.restriction_obj;
        cell.seen_outside = record.flags.has(dat::EnvCellFlag::SeenOutside);
        cell.stab_list = std::move(record.stab_list);
        cell.shape = world_.cell_shape(record.environment, record.cell_struct);
        if (!cell.shape) {
            report(ProblemKind::Missing, Element::of(id), record.environment, cell.position,
                   fmt::format("CellStruct {} of Environment {} is not in {}", record.cell_struct, record.environment,
                               source_.name(dat::Kind::Portal, record.environment)));
            return;
        }
        cell.portals.reserve(record.portals.size());
        for (const dat::CCellPortal& portal : record.portals) {
            cell.portals.push_back(resolve_portal(cell, portal));
        }
        block_.env_cells.push_back(std::move(cell));
        cell_statics_.emplace_back(id, std::move(record.statics));
    }

    CellPortal resolve_portal(const EnvCell& cell, const dat::CCellPortal& stored) {
        const auto index = static_cast<std::uint32_t>(cell.portals.size());
        const Polygon* polygon = find_by(cell.shape->drawn, stored.polygon, &Polygon::id);
        if (!polygon) {
            fail("{}: EnvCell {}: portal {} names polygon {}, which its CellStruct lacks",
                 source_.name(dat::Kind::Cell, cell.id().record()), cell.id(), index, stored.polygon);
        }
        if (stored.leads_outdoors() && !stored.flags.has(dat::PortalFlag::Outdoors)) {
            report(ProblemKind::Ignored, Element::of(cell.id()).member(ElementKind::Portal, index), cell.id().record(),
                   cell.position,
                   "it leads outdoors without flag 4, so it works on ACE and is a dead end in the client");
        }
        return {.polygon = polygon,
                .side = stored.flags.has(dat::PortalFlag::OwnerInFront) ? Side::Positive : Side::Negative,
                .leads_outside = stored.leads_outdoors(),
                .exact_match = stored.flags.has(dat::PortalFlag::ExactMatch),
                .other_cell = stored.leads_outdoors() ? CellId{} : CellId::in(block_.id, stored.other_cell),
                .other_portal = stored.other_portal};
    }

    std::optional<Object> make_static(const ObjectRef& ref, DatId model_id, const Position& position) {
        require_room_for_statics();
        ++statics_tried_;
        std::optional<Object> object;
        attempt(Element::of(ref), model_id, position, [&] {
            if (auto model = world_.model(model_id)) {
                static_parts_ += model->parts.size() + model->spheres.size() + model->cylspheres.size();
                Pose pose = resting_pose(world_, *model);
                object = make_object(ref, std::move(model), position, static_state);
                object->pose = std::move(pose);
            } else if (model_id) {
                const MissingRecord missing = why_no_model(world_, model_id);
                report(ProblemKind::Missing, Element::of(ref), missing.id, position, missing.message);
                add_static_without_model(ref, position);
            }
        });
        if (object && !object->pose) {
            report(ProblemKind::Ignored, Element::of(ref), model_id, position,
                   fmt::format("Setup {} has neither placement 0x65 nor 0, so its parts stay at the landblock's corner",
                               model_id));
        }
        return object;
    }

    void add_static_without_model(const ObjectRef& ref, const Position& position) {
        if (ref.source != ObjectSource::Building) {
            block_.statics_without_model.push_back(make_object(ref, std::make_shared<Model>(), position, static_state));
        }
    }

    void add_static(const ObjectRef& ref, DatId model, const Position& position) {
        if (auto object = make_static(ref, model, position)) {
            block_.statics.push_back(std::move(*object));
        }
    }

    std::optional<Position> outdoor_position(const ObjectRef& ref, const Frame& frame) {
        require_room_for_statics();
        const Position stated{CellId::in(block_.id, 1), frame};
        const auto position = adjust_to_outside(stated);
        if (position && position->cell.landblock() == block_.id) {
            return position;
        }
        ++statics_tried_;
        report(ProblemKind::Ignored, Element::of(ref), block_.id.info_record(),
               is_finite(frame.origin) ? std::optional(stated) : std::nullopt,
               "its origin lies outside the landblock, so the game drops it");
        return std::nullopt;
    }

    ObjectRef outdoor_ref(ObjectSource source, std::uint32_t index) const {
        return {source, block_.id.terrain_record().value, index};
    }

    BuildingPortal resolve_portal(const dat::CBldPortal& stored) const {
        BuildingPortal portal{CellId::in(block_.id, stored.other_cell)};
        portal.room_cell = block_.find_env_cell(portal.room);
        portal.leads_in = portal.room_cell && stored.other_portal >= 0;
        if (portal.leads_in && stored.other_portal < std::ssize(portal.room_cell->portals)) {
            portal.room_portal = stored.other_portal;
        }
        return portal;
    }

    void add_buildings() {
        block_.buildings.reserve(info_.buildings.size()); // land cells point into it
        for (std::uint32_t i = 0; i < info_.buildings.size(); ++i) {
            const dat::BuildInfo& stored = info_.buildings[i];
            const ObjectRef ref = outdoor_ref(ObjectSource::Building, i);
            const auto position = outdoor_position(ref, stored.frame);
            if (auto shell = position ? make_static(ref, stored.model, *position) : std::nullopt) {
                Building& building = block_.buildings.emplace_back(Building{make_obstacle(std::move(*shell), {})});
                for (const dat::CBldPortal& portal : stored.portals) {
                    building.portals.push_back(resolve_portal(portal));
                }
                give_to_land_cell(building);
            }
        }
    }

    void give_to_land_cell(Building& building) {
        if (block_.land_cells.empty()) {
            return;
        }
        const Object& shell = building.shell.object;
        LandCell& cell = block_.land_cells[shell.position.cell.number() - 1];
        if (cell.building) {
            report(ProblemKind::Ignored, Element::of(shell.ref), block_.id.info_record(), shell.position,
                   fmt::format("land cell {} already owns a building, so this one neither collides nor can be entered",
                               cell.id()));
            return;
        }
        cell.building = &building;
        building.shell.cells = {cell.id()};
    }

    void add_outdoor_statics() {
        for (std::uint32_t i = 0; i < info_.objects.size(); ++i) {
            const ObjectRef ref = outdoor_ref(ObjectSource::Landblock, i);
            if (const auto position = outdoor_position(ref, info_.objects[i].frame)) {
                add_static(ref, info_.objects[i].model, *position);
            }
        }
    }

    void add_cell_statics() {
        for (const auto& [cell, stabs] : cell_statics_) {
            for (std::uint32_t i = 0; i < stabs.size(); ++i) {
                add_static({ObjectSource::Cell, cell.value, i}, stabs[i].model, {cell, stabs[i].frame});
            }
        }
    }

    void add_restrictions() {
        for (const dat::Restriction& restriction : info_.restrictions) {
            if (restriction.cell.landblock() == block_.id && restriction.cell.is_land_cell() && region_) {
                block_.land_cells[restriction.cell.number() - 1].restriction = restriction.object;
            }
        }
    }

    void add_scenery() {
        for (int x = 0; region_ && x <= cells_per_side; ++x) {
            for (int y = 0; y <= cells_per_side; ++y) {
                const DatId scene = scene_at(*terrain_, *region_, x, y);
                if (scene && !failed_scenes_.contains(scene)) {
                    attempt(Element::of(scene), scene, {}, [&] { add_scene(scene, x, y); });
                }
            }
        }
    }

    void add_scene(DatId id, int x, int y) {
        failed_scenes_.insert(id); // so that a damaged Scene is reported once
        const auto scene = world_.scene(id);
        if (!scene) {
            return;
        }
        if (scene->objects.size() > scene_entry_limit) {
            fail("{}: Scene {}: it has more than the limit of {} entries", source_.name(dat::Kind::Portal, id), id,
                 scene_entry_limit);
        }
        for (const ScenerySite& site : scenery_sites(block_, *terrain_, *region_, *scene, x, y)) {
            auto object = make_static(outdoor_ref(ObjectSource::Scenery, scenery_count_++), site.model, site.position);
            if (object && obj_within_block(*object)) {
                object->scale = site.scale;
                object->turned_to_heading = site.turned_to_heading;
                block_.statics.push_back(std::move(*object));
            }
        }
        failed_scenes_.erase(id);
    }

    const World& world_;
    const dat::Source& source_;
    Landblock& block_;
    std::optional<dat::LandBlock> terrain_;
    std::shared_ptr<const dat::Region> region_; // set exactly when there are land cells
    dat::LandBlockInfo info_;
    std::vector<std::pair<CellId, std::vector<dat::Stab>>> cell_statics_;
    std::set<DatId> failed_scenes_;
    std::uint32_t scenery_count_ = 0;
    std::size_t statics_tried_ = 0;
    std::size_t static_parts_ = 0;
};

} // namespace

std::shared_ptr<const Landblock> load_landblock(const World& world, LandblockId id) {
    auto block = std::make_shared<Landblock>();
    block->id = id;
    if (id.x() < landblocks_per_side && id.y() < landblocks_per_side) {
        LandblockLoader(world, *block).load();
    }
    return block;
}

} // namespace sweepscope

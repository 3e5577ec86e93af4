#include "core/formats/openac/dump_source.h"

#include "core/base/error.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/world.h"
#include "core/formats/openac/dump_layout.h"
#include "core/formats/openac/dump_records.h"
#include "core/formats/openac/resolve_sweep.h"
#include "core/formats/openac/stand_in_terrain.h"

#include <algorithm>
#include <ranges>

namespace sweepscope::formats {
namespace {

constexpr DatId last_gfx_obj{0x0100FFFF};
constexpr DatId last_environment{0x0D00FFFF};

// Makes the records, in the order of its public functions.
class StandInBuilder {
public:
    StandInBuilder(Dumps dumps, const dat::Source* dats) : dumps_(std::move(dumps)), dats_(dats) {
        std::erase_if(dumps_.cells,
                      [this](const auto& entry) { return in_dats(dat::Kind::Cell, entry.first.record()); });
        std::erase_if(dumps_.models, [this](const auto& entry) { return in_dats(dat::Kind::Portal, entry.first); });
        groups_ = group_cells(dumps_);
    }

    void place_shells(const std::optional<std::vector<StandInShell>>& given, std::span<const DatId> spawned) {
        std::vector<StandInShell>& shells = result_.used.shells.emplace(given.value_or(std::vector<StandInShell>{}));
        if (const auto assumed = given ? std::nullopt : assume_shell(dumps_, groups_, spawned)) {
            shells.push_back(*assumed);
        }
        for (StandInShell& shell : shells) {
            check_shell(shell);
            shell.position = shell.position ? shell.position : groups_.front().position;
            shell.position->frame.origin -= recentre(*shell.position);
            add_building(shell.model, *shell.position);
            say(fmt::format("GfxObj {} is {} the shell of a building at ({}){}.", shell.model,
                            given ? "placed as" : "assumed to be", format_vector(shell.position->frame.origin),
                            given ? "" : ", in the frame of the dumped cells"));
        }
        for (const DatId id : dumps_.models | std::views::keys) {
            if (std::ranges::count(shells, id, &StandInShell::model) + std::ranges::count(spawned, id) == 0) {
                say(fmt::format("GfxObj {} stands nowhere, since a dump has no position.", id));
            }
        }
    }

    void add_cells() {
        for (const CellGroup& group : groups_) {
            if (group.has_exit) {
                recentre(group.position);
            }
        }
        for (const CellGroup& group : groups_) {
            for (const CellDump* cell : group.cells) {
                add_cell(*cell, group);
            }
            if (group.has_exit) {
                open_doorways(group);
            }
        }
    }

    void add_floors(std::span<const StandInFloor> floors) {
        std::ranges::copy_if(floors, std::back_inserter(result_.used.floors),
                             [this](const StandInFloor& floor) { return add_floor(floor); });
        if (!result_.used.floors.empty()) {
            say(fmt::format("{} that no dump has come{} from the capture's walkableVertices.",
                            counted(result_.used.floors.size(), "floor"), result_.used.floors.size() == 1 ? "s" : ""));
        }
    }

    DumpSource finish() && {
        for (const GfxObjDump& model : dumps_.models | std::views::values) {
            put_dumped(model.id, [&] { return to_gfx_obj(model); });
        }
        for (const dat::EnvCell& cell : cells_ | std::views::values) {
            records_->put(cell);
        }
        for (auto& [id, info] : infos_) {
            info.id = id.info_record();
            records_->put(info);
        }
        terrain_.write(*records_, dats_);
        if (!terrain_.empty()) {
            say("Terrain is taken to be level, except where the capture stood on it.");
        }
        if (!dumps_.cells.empty() || !dumps_.models.empty()) {
            result_.assumptions.insert(
                result_.assumptions.begin(),
                fmt::format("{} and {} come from dumps, which have no BSP trees and no static objects.",
                            counted(dumps_.cells.size(), "cell"), counted(dumps_.models.size(), "GfxObj")));
        }
        result_.source = records_;
        return std::move(result_);
    }

private:
    bool in_dats(dat::Kind kind, DatId id) const { return dats_ && dats_->contains(kind, id); }
    void say(std::string sentence) { result_.assumptions.push_back(std::move(sentence)); }

    DatId take_id(DatId& next) const {
        while (in_dats(dat::Kind::Portal, next) || dumps_.models.contains(next)) {
            --next.value;
        }
        if (static_cast<std::uint16_t>(next.value) == 0) {
            fail("there are more stand-ins than the 65,535 ids that they can have");
        }
        return {next.value--};
    }

    template <class Id, class Make>
    void put_dumped(Id dumped, const Make& make) {
        try {
            records_->put(make());
        } catch (const Error& error) {
            fail("the dump of {}: {}", dumped, error.what());
        }
    }

    void check_shell(const StandInShell& shell) const {
        if (!dumps_.models.contains(shell.model) && !in_dats(dat::Kind::Portal, shell.model)) {
            fail("the shell {} is in neither the dumps nor the dats", shell.model);
        }
        if (!shell.position && groups_.empty()) {
            fail("the shell {} needs a position, since no cell is dumped", shell.model);
        }
    }

    // A building's origin lies within its landblock, which shows how far the client frame was from the landblock's.
    Vec3 recentre(const Position& building) {
        const Vec3 offset = client_offset(building.frame.origin, Vec3{landblock_length / 2 - epsilon});
        for (const CellGroup& group : groups_) {
            if (group.position.cell.landblock() == building.cell.landblock()) {
                const Vec3 own = client_offset(group.position.frame.origin, building.frame.origin - offset);
                offsets_.try_emplace(building.cell.landblock(), own);
            }
        }
        return offset;
    }

    Frame local_frame(const Position& dumped) const {
        Frame frame = dumped.frame;
        if (const auto offset = offsets_.find(dumped.cell.landblock()); offset != offsets_.end()) {
            frame.origin -= offset->second;
        }
        return frame;
    }

    // It is met through the land cell that it stands in, so it needs terrain.
    void add_building(DatId model, const Position& position) {
        const LandblockId landblock = position.cell.landblock();
        infos_[landblock].buildings.push_back({model, position.frame});
        if (!in_dats(dat::Kind::Cell, landblock.terrain_record())) {
            terrain_.require(landblock, position.frame.origin.z);
        }
    }

    void add_cell(const CellDump& dump, const CellGroup& group) {
        dat::EnvCell& cell = cells_[dump.id];
        cell.id = dump.id.record();
        cell.flags.set(dat::EnvCellFlag::SeenOutside, group.has_exit);
        cell.environment = take_id(next_environment_);
        cell.frame = local_frame({dump.id, dump.frame});
        cell.portals = dump.portals;
        for (dat::CCellPortal& portal : cell.portals) {
            portal.flags.set(dat::PortalFlag::Outdoors, portal.leads_outdoors());
            const auto other = dumps_.cells.find(CellId::in(dump.id.landblock(), portal.other_cell));
            portal.other_portal =
                other == dumps_.cells.end() ? std::int16_t{-1} : portal_back(dump, portal, other->second);
        }
        std::ranges::transform(dump.visible_cells, std::back_inserter(cell.stab_list), &CellId::number);
        put_dumped(dump.id, [&] { return dat::Environment{cell.environment, {to_cell_struct(dump)}}; });
        std::uint32_t& count = infos_[dump.id.landblock()].num_cells;
        count = std::max<std::uint32_t>(count, dump.id.number() - CellId::first_env_cell + 1);
    }

    // The way in from outdoors is through a building, so rooms without a shell get one that has no polygons.
    void open_doorways(const CellGroup& group) {
        const LandblockId landblock = group.position.cell.landblock();
        const Frame frame = local_frame(group.position);
        std::vector<dat::BuildInfo>& buildings = infos_[landblock].buildings;
        auto building = std::ranges::find_if(buildings, [&frame](const dat::BuildInfo& built) {
            return nearly_equal(built.frame.origin, frame.origin);
        });
        if (building == buildings.end()) {
            const dat::GfxObj nothing{take_id(next_gfx_obj_)};
            records_->put(nothing);
            add_building(nothing.id, {group.position.cell, frame});
            building = buildings.end() - 1;
        }
        for (const CellDump* cell : group.cells) {
            for (std::size_t index = 0; index < cell->portals.size(); ++index) {
                const dat::CCellPortal& exit = cell->portals[index];
                if (exit.leads_outdoors()) {
                    dat::CBldPortal way_in{{}, cell->id.number(), static_cast<std::int16_t>(index)};
                    way_in.flags.set(dat::PortalFlag::OwnerInFront, !exit.flags.has(dat::PortalFlag::OwnerInFront));
                    way_in.stab_list = cells_[cell->id].stab_list;
                    building->portals.push_back(std::move(way_in));
                }
            }
        }
    }

    bool is_dumped(LandblockId landblock, std::span<const Vec3> corners) {
        const auto in_cell = [&](const auto& entry) {
            return entry.first.landblock() == landblock &&
                   has_polygon(dumps_.cells.at(entry.first).physics, entry.second.frame, corners);
        };
        const auto in_shell = [&](const dat::BuildInfo& building) {
            const auto model = dumps_.models.find(building.model);
            return model != dumps_.models.end() && has_polygon(model->second.physics, building.frame, corners);
        };
        return std::ranges::any_of(cells_, in_cell) || std::ranges::any_of(infos_[landblock].buildings, in_shell);
    }

    bool add_floor(const StandInFloor& floor) {
        const LandblockId landblock = floor.cell.landblock();
        const auto room = cells_.find(floor.cell);
        const bool outdoors = floor.cell.is_land_cell() && !in_dats(dat::Kind::Cell, landblock.terrain_record());
        if ((!outdoors && room == cells_.end()) || floor.corners.size() < 3) {
            return false;
        }
        const Vec3 offset =
            client_offset(floor.corners[0], outdoors ? land_cell_center(floor.cell) : room->second.frame.origin);
        std::vector<Vec3> corners = floor.corners;
        std::ranges::for_each(corners, [&offset](Vec3& corner) { corner -= offset; });
        // A body that has just come indoors still remembers the terrain, which would lie across any cellar stairs.
        if (is_terrain_triangle(corners)) {
            if (outdoors) {
                terrain_.add_triangle(landblock, corners);
            }
            return outdoors;
        }
        if (is_dumped(landblock, corners)) {
            return false;
        }
        if (outdoors) {
            terrain_.require(landblock, std::ranges::min(corners, {}, [](const Vec3& v) { return v.z; }).z);
            infos_[landblock].objects.push_back(make_static(std::move(corners)));
        } else {
            room->second.flags.set(dat::EnvCellFlag::HasStatics);
            room->second.statics.push_back(make_static(std::move(corners)));
        }
        return true;
    }

    // A static object, as the stairs that such a floor belongs to are. Its origin is in its middle.
    dat::Stab make_static(std::vector<Vec3> corners) {
        if (make_plane(corners).value_or(Plane{}).normal.z < 0) {
            std::ranges::reverse(corners);
        }
        GfxObjDump model{take_id(next_gfx_obj_), {}, {{0, 0, std::move(corners)}}};
        const Sphere placed = covering_sphere(model.physics);
        std::ranges::for_each(model.physics[0].corners, [&placed](Vec3& corner) { corner -= placed.center; });
        model.bounds.radius = placed.radius;
        records_->put(to_gfx_obj(model));
        return {model.id, Frame(placed.center)};
    }

    Dumps dumps_;
    const dat::Source* dats_;
    std::vector<CellGroup> groups_;
    std::map<LandblockId, Vec3> offsets_; // of the client frame in which a landblock's cells were dumped
    std::map<CellId, dat::EnvCell> cells_;
    std::map<LandblockId, dat::LandBlockInfo> infos_;
    StandInTerrain terrain_;
    DatId next_gfx_obj_ = last_gfx_obj;
    DatId next_environment_ = last_environment;
    std::shared_ptr<dat::MemorySource> records_ = std::make_shared<dat::MemorySource>("the dumps");
    DumpSource result_;
};

bool same_polygons(const std::vector<DumpPolygon>& a, const std::vector<DumpPolygon>& b) {
    return std::ranges::equal(a, b, [](const DumpPolygon& p, const DumpPolygon& q) {
        return std::ranges::equal(p.corners, q.corners, nearly_equal);
    });
}

} // namespace

DumpSource make_dump_source(const Dumps& dumps, const StandIns& stand_ins, std::shared_ptr<const dat::Source> dats,
                            std::span<const DatId> spawned) {
    StandInBuilder builder(dumps, dats.get());
    builder.place_shells(stand_ins.shells, spawned);
    builder.add_cells();
    builder.add_floors(stand_ins.floors);
    DumpSource made = std::move(builder).finish();
    if (dats) {
        made.source = std::make_shared<dat::LayeredSource>(std::move(dats), made.source);
    }
    return made;
}

bool dumps_are_of(const Dumps& dumps, std::shared_ptr<const dat::Source> dats) {
    const World world(std::move(dats));
    const auto has_cell = [&world](const CellDump& dump) {
        if (!world.source().contains(dat::Kind::Cell, dump.id.record())) {
            return false;
        }
        const CellDump own = dump_cell(world, dump.id);
        const Vec3 shift = dump.frame.origin - own.frame.origin;
        return nearly_equal(shift, client_offset(shift, zero_vector)) &&
               nearly_equal(dump.frame.forward(), own.frame.forward()) && same_polygons(dump.physics, own.physics);
    };
    const auto has_model = [&world](const GfxObjDump& dump) {
        return world.source().contains(dat::Kind::Portal, dump.id) &&
               same_polygons(dump.physics, dump_gfx_obj(world, dump.id).physics);
    };
    return std::ranges::all_of(dumps.cells | std::views::values, has_cell) &&
           std::ranges::all_of(dumps.models | std::views::values, has_model);
}

} // namespace sweepscope::formats

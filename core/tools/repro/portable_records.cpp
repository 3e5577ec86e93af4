#include "core/tools/repro/portable_records.h"

#include "core/engine/dat/mesh_building.h"
#include "core/tools/repro/mesh_object.h"
#include "core/tools/repro/stripping.h"

#include <ranges>
#include <set>

namespace sweepscope::repro {
namespace {

/// Puts each item at the position that its id says. `filler` stands in for the ids that are not used.
template <class Item>
void place_by_id(std::vector<Item>& items, Item filler) {
    std::vector<Item> placed;
    for (Item& item : std::views::reverse(items)) {
        const std::size_t id = item.id;
        while (placed.size() <= id) {
            filler.id = static_cast<decltype(filler.id)>(placed.size());
            placed.push_back(filler);
        }
        placed[id] = std::move(item);
    }
    items = std::move(placed);
}

/// No tree and no portal names a filler, so a copy of any polygon will do.
void place_polygons(std::vector<dat::Polygon>& polygons) {
    if (!polygons.empty()) {
        place_by_id(polygons, polygons.front());
    }
}

/// Its volume lies wholly above anything in the world.
dat::CellStruct unreachable_room() {
    constexpr float far_above = 1e6f;
    return {.cell_bsp = dat::cell_tree(std::array{Plane{unit_z, -far_above}})};
}

void place_meshes(dat::MemorySource& records) {
    for (const DatId id : dat::ids_of(records, dat::RecordType::GfxObj)) {
        dat::GfxObj model = dat::require<dat::GfxObj>(records, id);
        place_polygons(model.physics_polygons);
        records.put(model);
    }
    for (const DatId id : dat::ids_of(records, dat::RecordType::Environment)) {
        dat::Environment environment = dat::require<dat::Environment>(records, id);
        for (dat::CellStruct& cell : environment.cells) {
            place_polygons(cell.physics_polygons);
            place_polygons(cell.polygons);
        }
        place_by_id(environment.cells, unreachable_room());
        records.put(environment);
    }
}

/// Returns how many EnvCells the landblock then has.
std::uint32_t fill_in_rooms(dat::MemorySource& records, LandblockId landblock, DatId stub_environment) {
    std::vector<dat::EnvCell> rooms;
    std::uint16_t highest = CellId::first_env_cell - 1;
    for (const CellId id : dat::env_cells_of(records, landblock)) {
        highest = std::max(highest, id.number());
        for (dat::CCellPortal& portal : rooms.emplace_back(dat::require<dat::EnvCell>(records, id.record())).portals) {
            const bool leads_to_room = !portal.leads_outdoors() && CellId{portal.other_cell}.is_env_cell();
            highest = leads_to_room ? std::max(highest, portal.other_cell) : highest;
        }
    }
    for (dat::EnvCell& room : rooms) {
        std::erase_if(room.statics, [](const dat::Stab& object) { return !object.model; });
        std::erase_if(room.stab_list, [highest](std::uint16_t number) { return number > highest; });
        records.put(room);
    }
    for (std::uint32_t number = CellId::first_env_cell; number <= highest; ++number) {
        if (const DatId id = CellId::in(landblock, number).record(); !records.contains(dat::Kind::Cell, id)) {
            records.put(dat::EnvCell{.id = id, .environment = stub_environment});
            records.put(dat::Environment{stub_environment, {unreachable_room()}});
        }
    }
    return highest + 1 - CellId::first_env_cell;
}

void complete_landblock(dat::MemorySource& records, LandblockId id, DatId stub_environment) {
    auto info = dat::load<dat::LandBlockInfo>(records, id.info_record()).value_or(dat::LandBlockInfo{id.info_record()});
    const auto is_left_out = [&](std::uint16_t room) {
        return !records.contains(dat::Kind::Cell, CellId::in(id, room).record());
    };
    std::erase_if(info.objects, [](const dat::Stab& object) { return !object.model; });
    std::erase_if(info.buildings, [](const dat::BuildInfo& building) { return !building.model; });
    for (dat::BuildInfo& building : info.buildings) {
        std::erase_if(building.portals, [&](const dat::CBldPortal& portal) { return is_left_out(portal.other_cell); });
        for (dat::CBldPortal& portal : building.portals) {
            std::erase_if(portal.stab_list, is_left_out);
        }
    }
    info.num_cells = fill_in_rooms(records, id, stub_environment);
    records.put(info);
    auto terrain =
        dat::load<dat::LandBlock>(records, id.terrain_record()).value_or(dat::LandBlock{id.terrain_record()});
    terrain.lbi_exists = 1;
    records.put(terrain);
}

dat::Region plain_region() {
    dat::Region region;
    for (std::size_t i = 0; i < region.land_height_table.size(); ++i) {
        region.land_height_table[i] = 2 * static_cast<float>(i);
    }
    return stripped(region);
}

} // namespace

dat::MemorySource portable_records(dat::MemorySource records) {
    place_meshes(records);
    std::set<LandblockId> landblocks;
    for (const DatId id : records.ids(dat::Kind::Cell, {0}, {0xFFFFFFFF})) {
        landblocks.insert(CellId{id.value}.landblock());
    }
    const DatId stub_environment = unused_record_id(records, 0x0D);
    for (const LandblockId id : landblocks) {
        complete_landblock(records, id, stub_environment);
    }
    if (!records.contains(dat::Kind::Portal, dat::region_id)) {
        records.put(plain_region());
    }
    return records;
}

} // namespace sweepscope::repro

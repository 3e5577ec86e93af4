#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/world/terrain.h"
#include "core/formats/location/location.h"
#include "core/tools/inspect/element_fields.h"
#include "core/tools/inspect/record_fields.h"

#include <set>

namespace sweepscope::inspect {
namespace {

Field cell_row(const Landblock& landblock, std::string name, CellId cell) {
    Field row = id_field(std::move(name), cell);
    if (!landblock.find_cell(cell)) {
        row.value += " (missing)";
        row.warning = true;
    }
    return row;
}

Field portals_field(const Landblock& landblock, const EnvCell& cell) {
    Fields rows;
    for (std::uint32_t i = 0; i < cell.portals.size(); ++i) {
        const CellPortal& portal = cell.portals[i];
        const std::string name = fmt::format("{} to", i);
        Field row = portal.leads_outside ? Field{name, "outdoors"} : cell_row(landblock, name, portal.other_cell);
        row.children = {
            {"Opening", fmt::format("portal {}", i), Element::of(cell.id()).member(ElementKind::Portal, i)}};
        rows.push_back(std::move(row));
    }
    return group_field("Portals", std::move(rows), true);
}

Field visible_cells_field(const Landblock& landblock, const EnvCell& cell) {
    Fields rows;
    for (const std::uint16_t number : cell.stab_list) {
        rows.push_back(cell_row(landblock, std::to_string(rows.size()), CellId::in(landblock.id, number)));
    }
    return group_field("Visible cells", std::move(rows));
}

void add_contents(Fields& fields, const Level& level, const Landblock& landblock, const Cell& cell) {
    Fields rows;
    for (const Object& object : landblock.statics) {
        if (object.position.cell == cell.id()) {
            rows.push_back(object_row(level, object));
        }
    }
    for (const Obstacle& obstacle : level.objects->all()) {
        if (obstacle.object.position.cell == cell.id()) {
            rows.push_back(object_row(level, obstacle.object));
        }
    }
    fields.push_back(group_field("Objects", std::move(rows)));
    if (cell.restriction) {
        fields.push_back(id_field("Restricted by", cell.restriction));
    }
}

Field terrain_types_field(const World& world, CellId cell) {
    const auto record = dat::load<dat::LandBlock>(world.source(), cell.landblock().terrain_record());
    const auto region = world.region();
    const int x = (cell.number() - 1) / cells_per_side;
    const int y = (cell.number() - 1) % cells_per_side;
    Field field{.name = "Terrain"};
    for (const auto& [corner, east, north] :
         {std::tuple("South-west", 0, 0), {"South-east", 1, 0}, {"North-east", 1, 1}, {"North-west", 0, 1}}) {
        const TerrainVertex vertex = record ? TerrainVertex::at(*record, x + east, y + north) : TerrainVertex{};
        const std::size_t type = vertex.type();
        const bool named = region && type < region->terrain_types.size();
        field.children.push_back({corner, (named ? region->terrain_types[type].name : std::to_string(type)) +
                                              (vertex.road() != 0 ? ", road" : "")});
    }
    field.value = field.children.front().value;
    return field;
}

} // namespace

Fields landblock_fields(const Level& level, const Landblock& landblock) {
    const dat::Source& source = level.world->source();
    const auto scenery = std::ranges::count(landblock.statics, ObjectSource::Scenery,
                                            [](const Object& object) { return object.ref.source; });
    const LandCoord middle{landblock.id.x() * cells_per_side + cells_per_side / 2,
                           landblock.id.y() * cells_per_side + cells_per_side / 2};
    Fields buildings;
    for (const Building& building : landblock.buildings) {
        buildings.push_back(object_row(level, building.shell.object));
    }
    Fields fields{{"Kind", landblock.is_dungeon() ? "dungeon" : "landscape"},
                  {"Coordinates", formats::map_coordinates(middle)},
                  {"EnvCells", std::to_string(landblock.env_cells.size())},
                  group_field("Buildings", std::move(buildings)),
                  {"Statics", std::to_string(std::ssize(landblock.statics) - scenery)},
                  {"Scenery", std::to_string(scenery)}};
    for (const DatId id : {landblock.id.terrain_record(), landblock.id.info_record()}) {
        if (source.contains(dat::Kind::Cell, id)) {
            fields.push_back(record_field(source, {dat::Kind::Cell, id}));
        }
    }
    return fields;
}

Fields land_cell_fields(const Level& level, const LandCell& cell) {
    const auto landblock = level.world->landblock(cell.id().landblock());
    Fields triangles;
    for (std::uint32_t i = 0; i < cell.triangles.size(); ++i) {
        triangles.push_back({std::to_string(i),
                             "slope " + format_number(slope_degrees(cell.triangles[i].plane.normal.z), 1) + "°",
                             Element::of(cell.id()).member(ElementKind::Triangle, i)});
    }
    Position centre = cell.position;
    if (const TerrainTriangle* under = cell.find_terrain_poly(centre.frame.origin)) {
        centre.frame.origin.z = under->plane.height_at(centre.frame.origin);
    }
    Fields fields{id_field("Landblock", landblock->id),
                  {"Coordinates", formats::map_coordinates(LandCoord::of(cell.id()))},
                  position_field("Centre", centre),
                  terrain_types_field(*level.world, cell.id()),
                  {"Water", cell.open_sea ? "open sea, which is a wall" : std::string(name_of(cell.water))},
                  group_field("Triangles", std::move(triangles), true)};
    if (cell.building) {
        fields.push_back(object_row(level, cell.building->shell.object));
    }
    add_contents(fields, level, *landblock, cell);
    fields.push_back(record_field(level.world->source(), {dat::Kind::Cell, landblock->id.terrain_record()}));
    fields.back().open = false;
    return fields;
}

Fields env_cell_fields(const Level& level, const Landblock& landblock, const EnvCell& cell) {
    const CellShape& shape = *cell.shape;
    Fields fields{
        id_field("Landblock", landblock.id),
        position_field("Position", cell.position),
        {"Size", format_vector(shape.box.size(), 2)},
        {"Shape", fmt::format("{} #{}", shape.environment, shape.cell_struct), Element::of(shape.environment)},
        {"Polygons", fmt::format("{} physics, {} drawn", shape.physics.polygons.size(), shape.drawn.size())},
        {"Seen outside", cell.seen_outside ? "yes" : "no"},
        portals_field(landblock, cell),
        visible_cells_field(landblock, cell)};
    if (cell.portals.empty()) {
        fields.push_back(warning_field("Warning", "with no portals, it holds no point"));
    }
    add_contents(fields, level, landblock, cell);
    fields.push_back(record_field(level.world->source(), {dat::Kind::Cell, cell.id().record()}));
    return fields;
}

Fields building_rooms(const Landblock& landblock, const Building& building) {
    std::set<CellId> rooms;
    for (const BuildingPortal& portal : building.portals) {
        rooms.insert(portal.room);
        for (const std::uint16_t number :
             portal.room_cell ? std::span(portal.room_cell->stab_list) : std::span<const std::uint16_t>()) {
            rooms.insert(CellId::in(landblock.id, number));
        }
    }
    Fields rows;
    for (const CellId room : rooms) {
        rows.push_back(cell_row(landblock, "Cell", room));
    }
    return rows;
}

} // namespace sweepscope::inspect

#include "tests/support/test_world.h"

#include "core/base/resources.h"
#include "core/engine/dat/mesh_building.h"
#include "core/engine/geometry/bsp_compiler.h"
#include "core/engine/world/land_defs.h"

#include <algorithm>

namespace sweepscope::test {
namespace {

std::vector<dat::Polygon> store_faces(dat::VertexArray& array, const std::vector<PolygonCorners>& faces) {
    std::vector<dat::Polygon> polygons;
    for (const PolygonCorners& face : faces) {
        dat::Polygon polygon{.id = static_cast<std::uint16_t>(polygons.size()), .stippling = {dat::Stippling::NoPos}};
        for (const Vec3& corner : face) {
            polygon.vertex_ids.push_back(static_cast<std::uint16_t>(array.vertices.size()));
            array.vertices.push_back({polygon.vertex_ids.back(), corner});
        }
        polygons.push_back(std::move(polygon));
    }
    return polygons;
}

dat::BspTree compile_faces(const std::vector<PolygonCorners>& faces, bool solid) {
    std::vector<Polygon> polygons;
    polygons.reserve(faces.size());
    for (const PolygonCorners& face : faces) {
        polygons.emplace_back(static_cast<std::uint16_t>(polygons.size()), face);
    }
    return dat::stored_physics_tree(compile_physics_tree(std::move(polygons), std::vector(faces.size(), solid)));
}

dat::CellStruct room_shape(const TestRoom& room) {
    dat::CellStruct shape;
    std::vector<PolygonCorners> drawn;
    for (const TestPortal& portal : room.portals) {
        shape.portal_polygons.push_back(static_cast<std::uint16_t>(drawn.size()));
        drawn.push_back(portal.face);
    }
    std::vector<Plane> planes;
    for (const PolygonCorners& face : room_faces(room.volume)) {
        planes.push_back(*make_plane(face));
    }
    shape.polygons = store_faces(shape.vertex_array, drawn);
    shape.cell_bsp = dat::cell_tree(planes);
    shape.physics_polygons = store_faces(shape.vertex_array, room.physics);
    shape.physics_bsp = compile_faces(room.physics, false);
    return shape;
}

} // namespace

std::vector<PolygonCorners> box_polygons(const Box& box) {
    const auto at = box.corners();
    return {{at[0], at[4], at[6], at[2]}, {at[1], at[3], at[7], at[5]}, {at[0], at[1], at[5], at[4]},
            {at[2], at[6], at[7], at[3]}, {at[0], at[2], at[3], at[1]}, {at[4], at[5], at[7], at[6]}};
}

std::vector<PolygonCorners> room_faces(const Box& box) {
    std::vector<PolygonCorners> faces = box_polygons(box);
    for (PolygonCorners& face : faces) {
        std::ranges::reverse(face);
    }
    return faces;
}

PolygonCorners wall_facing_south(float y, float west, float east, float bottom, float top) {
    return {{west, y, bottom}, {east, y, bottom}, {east, y, top}, {west, y, top}};
}

PolygonCorners floor_face(float z, float west, float east, float south, float north) {
    return {{west, south, z}, {east, south, z}, {east, north, z}, {west, north, z}};
}

TestWorld::TestWorld() {
    dat::Region region;
    for (std::size_t i = 0; i < region.land_height_table.size(); ++i) {
        region.land_height_table[i] = 2 * static_cast<float>(i);
    }
    records.put(region);
    for (int i = 0; i < 9; ++i) {
        records.put(dat::LandBlock{LandblockId::at(home.x() + i / 3 - 1, home.y() + i % 3 - 1).terrain_record()});
    }
    terrain = {home.terrain_record(), 1};
    info.id = home.info_record();

    const Mover mover = human_mover();
    add_setup({.id = human,
               .spheres = {mover.spheres.begin(), mover.spheres.end()},
               .height = 1.835f,
               .radius = 0.679f,
               .step_up_height = mover.step_up,
               .step_down_height = mover.step_down,
               .sorting_sphere = {{0, 0, 0.915f}, 0.948f}});
}

Position TestWorld::outdoors(const Vec3& point, float heading) {
    Frame frame(point);
    frame.set_heading(heading);
    return adjust_to_outside(Position{CellId::in(home, 1), frame}).value();
}

Position TestWorld::indoors(std::uint16_t number, const Vec3& point) {
    return {CellId::in(home, number), Frame(point)};
}

DatId TestWorld::add_gfx_obj(const std::vector<PolygonCorners>& faces, bool solid) {
    dat::GfxObj model{.id = {0x01000000 | next_id_++}};
    if (!faces.empty()) {
        model.flags = {dat::GfxObjFlag::Physics};
        model.physics_polygons = store_faces(model.vertex_array, faces);
        model.physics_bsp = compile_faces(faces, solid);
    }
    records.put(model);
    return model.id;
}

DatId TestWorld::add_setup(dat::Setup setup) {
    if (!setup.id) {
        setup.id = {0x02000000 | next_id_++};
    }
    if (setup.parts.empty()) {
        setup.parts = {add_gfx_obj({})};
    }
    if (setup.placements.empty()) {
        setup.placements = {{.pose = {std::vector<Frame>(setup.parts.size())}}};
    }
    records.put(setup);
    return setup.id;
}

void TestWorld::add_static(DatId model, const Frame& frame) {
    info.objects.push_back({model, frame});
}

void TestWorld::add_building(DatId model, const Frame& frame, const std::vector<std::uint16_t>& rooms) {
    dat::BuildInfo& building = info.buildings.emplace_back(dat::BuildInfo{model, frame});
    for (const std::uint16_t room : rooms) {
        building.portals.push_back({.other_cell = room, .other_portal = 0});
    }
}

void TestWorld::add_room(const TestRoom& room) {
    const dat::Environment environment{{0x0D000000 | next_id_++}, {room_shape(room)}};
    records.put(environment);
    dat::EnvCell cell{.id = CellId::in(home, room.number).record(),
                      .flags = {dat::EnvCellFlag::HasStatics},
                      .environment = environment.id,
                      .stab_list = room.stab_list,
                      .statics = room.statics,
                      .restriction_obj = room.restriction};
    cell.flags.set(dat::EnvCellFlag::HasRestriction, static_cast<bool>(room.restriction));
    for (const TestPortal& portal : room.portals) {
        dat::CCellPortal stored{
            {dat::PortalFlag::OwnerInFront}, static_cast<std::uint16_t>(cell.portals.size()), portal.other_cell};
        if (stored.leads_outdoors()) {
            stored.flags.set(dat::PortalFlag::Outdoors);
            cell.flags.set(dat::EnvCellFlag::SeenOutside);
        }
        cell.portals.push_back(stored);
    }
    records.put(cell);
}

std::shared_ptr<const dat::MemorySource> TestWorld::source() const {
    auto all = std::make_shared<dat::MemorySource>(records);
    all->put(terrain);
    all->put(info);
    return all;
}

const std::shared_ptr<const World>& demo_world() {
    static const auto world = std::make_shared<const World>(dat::open_folder(demo_world_directory()));
    return world;
}

} // namespace sweepscope::test

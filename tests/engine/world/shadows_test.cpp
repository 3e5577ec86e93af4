#include "core/engine/world/registration.h"
#include "tests/support/matchers.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {
namespace {

using testing::ElementsAre;

// Rooms 0x100, 0x101 and 0x102 in a row from y = 44 to 50, each 2 m long. The first opens outdoors, to the south.
void add_row_of_rooms(TestWorld& level, const std::vector<dat::Stab>& statics,
                      const std::vector<std::uint16_t>& stabs) {
    for (std::uint16_t i = 0; i < 3; ++i) {
        const float south = 44 + 2 * static_cast<float>(i);
        TestRoom room{.number = static_cast<std::uint16_t>(0x100 + i), .volume = {{8, south, 0}, {12, south + 2, 3}}};
        const auto faces = room_faces(room.volume);
        room.portals = {{faces[2], static_cast<std::uint16_t>(i == 0 ? 0xFFFF : room.number - 1)},
                        {faces[3], static_cast<std::uint16_t>(room.number + 1)}};
        if (i == 0) {
            room.statics = statics;
            room.stab_list = stabs;
        }
        level.add_room(room);
    }
}

std::vector<ObjectId> spawn_order(const DynamicObjects& objects, CellId cell) {
    std::vector<ObjectId> ids;
    for (const DynamicObjects::Shadow& shadow : objects.shadows(cell)) {
        ids.push_back(objects.all()[shadow.index].object.id());
    }
    return ids;
}

TEST(Shadows, AStaticsCylspheresArePrunedToTheStabListBySwapping) {
    TestWorld level;
    const DatId pillar = level.add_setup({.cylspheres = {{{0, 0, 1}, 3.5f, 1}}});
    add_row_of_rooms(level, {{pillar, Frame({10, 45, 0})}}, {0x102, 0x101});
    const auto world = level.build();
    WorldView view(*world);
    EXPECT_THAT(view.statics(TestWorld::home).front().cells,
                ElementsAre(CellId{0xA9B40100}, CellId{0xA9B40101}, CellId{0xA9B40102}));

    // A spawn is not pruned, so it keeps the land cells.
    const std::array spawns{Spawn{.id = {1}, .setup = pillar, .position = TestWorld::indoors(0x100, {10, 45, 0})}};
    EXPECT_THAT(force_spawns(view, spawns).all().front().cells,
                ElementsAre(CellId{0xA9B40100}, CellId{0xA9B40101}, CellId{0xA9B40002}, CellId{0xA9B40003},
                            CellId{0xA9B40102}));
}

TEST(Shadows, PruningDropsARoomThatTheStabListOmits) {
    TestWorld level;
    add_row_of_rooms(level, {{level.add_setup({.cylspheres = {{{0, 0, 1}, 3.5f, 1}}}), Frame({10, 45, 0})}}, {0x102});
    const auto world = level.build();
    WorldView view(*world);
    EXPECT_THAT(view.statics(TestWorld::home).front().cells, ElementsAre(CellId{0xA9B40100}, CellId{0xA9B40102}));
}

TEST(Shadows, ALeftOverCellKeepsItsStaticsToItself) {
    const auto cells_of_pillar = [](std::uint32_t num_cells, const std::vector<std::uint16_t>& stabs_of_first) {
        TestWorld level;
        add_row_of_rooms(level, {}, stabs_of_first);
        TestRoom twin{.number = 0x110, .volume = {{8, 44, 0}, {12, 46, 3}}, .stab_list = {0x101}};
        twin.portals = {{room_faces(twin.volume)[3], 0x101}};
        twin.statics = {{level.add_setup({.cylspheres = {{{0, 0, 1}, 1.5f, 1}}}), Frame({10, 45.9f, 0})}};
        level.add_room(twin);
        level.info.num_cells = num_cells;
        const auto world = level.build();
        WorldView view(*world);
        EXPECT_FALSE(view.env_cell({0xA9B40102})->left_over) << "portals lead to it";
        return view.statics(TestWorld::home).front().cells;
    };
    EXPECT_THAT(cells_of_pillar(1, {}), ElementsAre(CellId{0xA9B40110}));
    EXPECT_THAT(cells_of_pillar(1, {0x110}), ElementsAre(CellId{0xA9B40110}, CellId{0xA9B40101}));
    EXPECT_THAT(cells_of_pillar(0x11, {}), ElementsAre(CellId{0xA9B40110}, CellId{0xA9B40101}));
}

TEST(Shadows, ANeighbourThatIsNotLoadedJoinsByThePortalsPlane) {
    TestWorld level;
    add_row_of_rooms(level, {}, {});
    const auto world = level.build();
    WorldView view(*world);
    CellList list;
    const std::array spheres{Sphere{{10, 49.6f, 1}, 0.5f}};
    ASSERT_TRUE(find_cell_list(view, TestWorld::indoors(0x102, {10, 49.6f, 0}), spheres, list));
    ASSERT_EQ(list.entries.size(), 2);
    EXPECT_EQ(list.entries[1].id, CellId{0xA9B40103});
    EXPECT_EQ(list.entries[1].cell, nullptr);
}

TEST(Shadows, OutdoorStaticsOfEveryLandblockComeBeforeThoseOfRooms) {
    TestWorld level;
    const DatId beam = level.add_gfx_obj(box_polygons({{-14, -3, 0}, {14, 3, 1}}));
    add_row_of_rooms(level, {{beam, Frame({10, 45, 0})}}, {});
    level.add_static(beam, Frame({10, 30, 0}));
    const LandblockId west = LandblockId::at(0xA8, 0xB4);
    level.records.put(dat::LandBlock{west.terrain_record(), 1});
    level.records.put(dat::LandBlockInfo{.id = west.info_record(), .objects = {{beam, Frame({190, 30, 0})}}});
    const auto world = level.build();
    WorldView view(*world);
    std::vector<std::uint32_t> owners;
    for (const Obstacle* obstacle : view.static_shadows(view.require_cell({0xA9B40002}))) {
        owners.push_back(obstacle->object.ref.owner);
    }
    EXPECT_THAT(owners, ElementsAre(0xA8B4FFFF, 0xA9B4FFFF, 0xA9B40100));
}

TEST(Shadows, LeavingAListMovesItsLastShadowIntoTheGap) {
    const auto world = TestWorld().build();
    WorldView view(*world);
    std::vector<Spawn> spawns;
    for (const std::uint32_t id : {4, 2, 3, 1}) {
        spawns.push_back({.id = {id}, .setup = TestWorld::human, .position = TestWorld::outdoors({10, 10, 0})});
    }
    DynamicObjects objects = force_spawns(view, spawns);
    const CellId cell{0xA9B40001};
    objects.calc_cross_cells(view, {4});
    EXPECT_THAT(spawn_order(objects, cell), ElementsAre(ObjectId{1}, ObjectId{2}, ObjectId{3}, ObjectId{4}));
    objects.set_cells({2}, {}, {});
    EXPECT_THAT(spawn_order(objects, cell), ElementsAre(ObjectId{1}, ObjectId{4}, ObjectId{3}));
    EXPECT_THAT([&] { objects.reorder(cell, std::array{ObjectId{1}}); }, fails_with("0xA9B40001"));
    spawns.push_back(spawns.front());
    EXPECT_THAT([&] { force_spawns(view, spawns); }, fails_with("two objects have the id 0x00000004"));
}

TEST(Shadows, RegisteringManyAtOnceGivesTheListsOfOneByOne) {
    const auto world = TestWorld().build();
    WorldView view(*world);
    std::vector<Spawn> spawns;
    DynamicObjects one_by_one;
    for (std::uint32_t i = 1; i <= 60; ++i) {
        const Vec3 spot(i * 37 % 50, i * 11 % 50, 0);
        spawns.push_back({.id = {i * 7 % 61}, .setup = TestWorld::human, .position = TestWorld::outdoors(spot)});
        one_by_one.add(make_object(*world, spawns.back()), {});
        one_by_one.calc_cross_cells(view, spawns.back().id);
    }
    EXPECT_TRUE(force_spawns(view, spawns) == one_by_one);
}

} // namespace
} // namespace sweepscope::test

#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/draw/surroundings.h"
#include "tests/tools/draw/demo_display_lists.h"

namespace sweepscope::draw {
namespace {

using test::demo_world;

/// From any side, nothing but the room's own furniture may come between the camera and somebody's head.
TEST(ShownSurroundings, EveryRoomOfTheHamletIsOpenedToTheCamera) {
    const std::shared_ptr<const Landblock> hamlet = demo_world()->landblock(test::hamlet_block);
    const DisplayList list = test::scene_of(*demo_world(), test::hamlet_block);
    for (const EnvCell& room : hamlet->env_cells) {
        const Vec3 floor = floor_center(room);
        const ShownSurroundings around = surroundings_of(*hamlet, room.id(), floor);
        EXPECT_EQ(around.extent, Extent::Landscape);
        for (const float heading : {10.f, 100.f, 190.f, 280.f}) {
            const Vec3 sight = glm::normalize(direction_of(heading) - unit_z);
            const Vec3 head{floor.x, floor.y, around.cutaway.height};
            const std::vector<Hit> hits = test::hits_along(list, head - sight * 30.f, sight, around.cutaway);
            EXPECT_TRUE(hits.empty() || hits.front().distance > 29.99f) << to_string(room.id()) << " from " << heading;
        }
    }
}

TEST(ShownSurroundings, TheCellarShowsFromAboveAndTheRestOfTheHamletStands) {
    const std::shared_ptr<const Landblock> hamlet = demo_world()->landblock(test::hamlet_block);
    const DisplayList list = test::scene_of(*demo_world(), test::hamlet_block);
    const Vec3 floor = floor_center(*hamlet->find_cell(test::cellar));
    const Cutaway cutaway = surroundings_of(*hamlet, test::cellar, floor).cutaway;
    EXPECT_EQ(test::hits_under(list, floor.x, floor.y, cutaway).at(0).cell, test::cellar);
    EXPECT_NEAR(floors_cut_away(*hamlet, cutaway).bounds().max.z, 94, 1.1);
    EXPECT_GT(test::hits_under(list, 115.5f, 115.5f, cutaway).at(0).spot.point.z, 97);
}

TEST(ShownSurroundings, OutdoorsNothingIsCutUntilTheCutIsLowered) {
    const std::shared_ptr<const Landblock> hamlet = demo_world()->landblock(test::hamlet_block);
    EXPECT_FALSE(surroundings_of(*hamlet, CellId{0x4040001D}, {83, 100, 94}).cutaway.is_active());
    EXPECT_FLOAT_EQ(surroundings_of(*hamlet, CellId{0x4040001D}, {83, 100, 94}, -1).cutaway.height, 96.3f);
}

TEST(ShownSurroundings, IsolationKeepsACellItsStabListOrItsFloor) {
    const std::shared_ptr<const Landblock> dungeon = demo_world()->landblock(test::dungeon_block);
    const EnvCell& room = *dungeon->find_env_cell(CellId{0x0140019E});
    const auto cells = [&](Isolation isolation) {
        return isolated_cells(*dungeon, room.id(), {30, -90, 0}, isolation);
    };
    EXPECT_EQ(surroundings_of(*dungeon, room.id(), {30, -90, 0}).extent, Extent::Rooms);
    EXPECT_THAT(cells(Isolation::None), testing::IsEmpty());
    EXPECT_THAT(cells(Isolation::Cell), testing::ElementsAre(room.id()));
    EXPECT_EQ(cells(Isolation::VisibleCells).size(), 17);
    const std::vector<CellId> floor = cells(Isolation::Floor);
    for (const EnvCell& other : dungeon->env_cells) {
        EXPECT_EQ(std::ranges::binary_search(floor, other.id()), cell_bounds(other).max.z > 1) << to_string(other.id());
    }
}

TEST(ShownSurroundings, AWorldStartsInItsTown) {
    EXPECT_EQ(starting_landblock(*demo_world()), test::hamlet_block);
    EXPECT_EQ(starting_landblock(World(std::make_shared<dat::MemorySource>())), std::nullopt);
}

} // namespace
} // namespace sweepscope::draw

#include "core/engine/world/scenery.h"
#include "core/engine/world/terrain.h"
#include "tests/support/matchers.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {
namespace {

TEST(LandDefs, APointIsCarriedIntoTheLandblockUnderIt) {
    const auto across = adjust_to_outside(CellId{0xA9B40100}, {-1, 200, 5});
    EXPECT_EQ(across->cell, CellId{0xA8B50039});
    EXPECT_EQ(across->point, Vec3(191, 8, 5));
    EXPECT_EQ(adjust_to_outside(CellId{0xA9B40001}, {-0.0001f, 1, 0})->cell, CellId{0xA9B40001});
    EXPECT_FALSE(adjust_to_outside(CellId{0x00000001}, {-1, 1, 0}));
    EXPECT_FALSE(adjust_to_outside(CellId{0xA9B40041}, {1, 1, 0}));
    EXPECT_FALSE(adjust_to_outside(CellId{0xA9B40001}, {std::nanf(""), 1e30f, 0}));
}

TEST(Terrain, TheDiagonalHashHasItsCheckValues) {
    EXPECT_EQ(diagonal_hash({0, 0}), 0xAE6470DB);
    EXPECT_EQ(diagonal_hash({1, 0}), 0x6C488D1E);
    EXPECT_EQ(diagonal_hash({0, 1}), 0x1A7F3662);
    EXPECT_EQ(diagonal_hash({1355, 1440}), 0xD8738A7C);
    EXPECT_EQ(diagonal_hash({2039, 2039}), 0x3846F0E4);
}

TEST(Terrain, WaterIsDeeperNearAWetCorner) {
    TestWorld level;
    level.terrain.terrain[9] = 16 << 2; // the south-east corner of the first cell
    const auto block = level.build()->landblock(TestWorld::home);
    EXPECT_EQ(block->land_cells[0].water, WaterType::Partial);
    EXPECT_EQ(block->land_cells[0].get_water_depth({12, 11, 0}), 0.45f);
    EXPECT_EQ(block->land_cells[0].get_water_depth({11.9f, 11, 0}), 0.1f);
    EXPECT_EQ(block->land_cells[1].get_water_depth({12, 30, 0}), 0);
}

TEST(Terrain, RoadsFollowTheirCorners) {
    const auto road = [](std::initializer_list<int> vertices, float x, float y) {
        dat::LandBlock block;
        for (const int vertex : vertices) {
            block.terrain.at(vertex) = 1;
        }
        return on_road(block, 5, {x, y, 0});
    };
    EXPECT_TRUE(road({0}, 2, 2));
    EXPECT_FALSE(road({0}, 3, 3));
    EXPECT_TRUE(road({0, 10}, 12, 16));
    EXPECT_FALSE(road({0, 10}, 12, 18));
    EXPECT_TRUE(road({0, 1, 10}, 12, 20));
    EXPECT_FALSE(road({0, 1, 10}, 12, 12));
    EXPECT_TRUE(road({0, 1, 9, 10}, 12, 12));
}

TEST(Scenery, TheHashesHaveTheirCheckValues) {
    struct Row {
        SceneryHash hash;
        int scene;
        double frequency;
        Vec3 offset;
        double heading;
        double scale;
    };
    const dat::ObjectDesc desc{.base_loc = Frame({1, 2, 0}), .displace_x = 12, .displace_y = 12};
    for (const Row& row : {Row{{{0, 0}, 0}, 3, 0.9564171059, {4.579441, -6.951578, 0}, 0.793869, 0.335634},
                           Row{{{37, 41}, 1}, 0, 0.2862914051, {5.309215, 10.653508, 0}, 0.897384, 0.927813},
                           Row{{{518, 1023}, 2}, 0, 0.0866604536, {-9.343901, 6.577094, 0}, 0.218825, 0.483739},
                           Row{{{1999, 7}, 3}, 0, 0.0221373853, {3.057761, -1.870246, 0}, 0.701748, 0.847257},
                           Row{{{1210, 1640}, 0}, 5, 0.9841523070, {-8.420998, 5.626501, 0}, 0.367919, 0.675865},
                           Row{{{2039, 2039}, 3}, 5, 0.5079521113, {-3.147040, 8.717745, 0}, 0.604983, 0.662103}}) {
        EXPECT_EQ(static_cast<int>(row.hash.pick() * 7), row.scene);
        EXPECT_NEAR(row.hash.frequency(), row.frequency, 1e-9);
        EXPECT_THAT(row.hash.offset(desc), is_near(row.offset, 1e-5f));
        EXPECT_NEAR(row.hash.heading(), row.heading, 1e-6);
        EXPECT_NEAR(row.hash.scale(), row.scale, 1e-6);
    }
}

} // namespace
} // namespace sweepscope::test

// ACE's switches that no reference case is listed for, with retail's result and ACE's.
#include "tests/engine/sweep/walker.h"

namespace sweepscope::test {
namespace {

std::vector<CellId> cells_of_first_static(const TestWorld& level, const std::vector<std::string>& switches) {
    return Walker(level, switches).view().statics(TestWorld::home).front().cells;
}

TEST(AceSwitches, EveryPartAnchorsARectangleThatOnlyGrows) {
    TestWorld level;
    const DatId leaf = level.add_gfx_obj(box_polygons({{-0.5f, -0.1f, 0}, {0.5f, 0.1f, 2}}), true);
    const dat::Placement astride{.pose = {{Frame({-1, 0, 0}), Frame({1, 0, 0})}}};
    level.add_static(level.add_setup({.parts = {leaf, leaf}, .placements = {astride}}), Frame({48, 60, 0}));
    const CellId west{0xA9B4000B};
    const CellId east{0xA9B40013};
    EXPECT_THAT(cells_of_first_static(level, {}), testing::UnorderedElementsAre(west, east));
    EXPECT_THAT(cells_of_first_static(level, {"shadows-every-part-anchors"}),
                testing::UnorderedElementsAre(west, east, CellId{0xA9B4001B}));
}

TEST(AceSwitches, AMissingModelMakesAnEmptyObjectThatStopsNothing) {
    TestWorld level;
    level.add_static({0x0100FFF0}, Frame({60, 50, 0}));
    level.add_static(level.add_setup({.cylspheres = {{zero_vector, 1, 2}}}), Frame({10, 10, 0}));
    EXPECT_EQ(Walker(level).view().statics(TestWorld::home).size(), 1);

    Walker ace(level, {"missing-model-object"});
    const auto statics = ace.view().statics(TestWorld::home);
    ASSERT_EQ(statics.size(), 2);
    EXPECT_TRUE(statics[0].shapes.empty());
    EXPECT_THAT(statics[0].cells, testing::ElementsAre(CellId{0xA9B40013}));
    EXPECT_EQ(ace.view().find_static(statics[1].object.ref), &statics[1]);
    EXPECT_NEAR(ace.walk(on_ground(60, 48), {0, 4, 0}).position.frame.origin.y, 52, 0.002f);
}

TEST(AceSwitches, ACentreExactlyOnAFaceCountsAsInsideIt) {
    TestWorld level;
    level.add_building(level.add_gfx_obj(box_polygons({{0, -4, -1}, {8, 4, 6}}), true), Frame({60, 60, 0}));
    const auto placed = [&](const std::vector<std::string>& switches) {
        Walker walker(level, switches);
        PlacementRequest request{.at = TestWorld::outdoors({60, 60, 2}), .slide = false};
        request.mover.spheres[0] = {zero_vector, 0.5f};
        return SweepResult(Sweeper(walker.view()).place(request, {}));
    };
    // Retail takes it to be in the open and behind the face, so it pushes it into the solid.
    EXPECT_FALSE(placed({}).ok);
    EXPECT_TRUE(placed({"solid-tie-negative"}).ok);
    EXPECT_THAT(placed({"solid-tie-negative"}).position.frame.origin, is_near({59.5f, 60, 2}));
}

TEST(AceSwitches, TheFootDecidesWhichCapOfACylsphereTheHeadHasMet) {
    TestWorld level;
    level.add_static(level.add_setup({.cylspheres = {{zero_vector, 2, 1}}}), Frame({60, 60, 1.9f}));
    const auto normal_met = [&](const std::vector<std::string>& switches) {
        SweepRequest rising{human_mover(), on_ground(60, 60), moved(on_ground(60, 60), {0, 0.1f, 0.2f})};
        rising.mover.flags.set(MoverFlag::Contact);
        EventLog log;
        Walker(level, switches).sweep(rising, &log);
        return log.decisions(Reason::RanInto).at(0).normal;
    };
    EXPECT_EQ(normal_met({}), -unit_z);
    EXPECT_EQ(normal_met({"cylinder-head-uses-foot"}), unit_z);
}

TEST(AceSwitches, AnObjectThatLeavesAShadowListKeepsTheOthersInOrder) {
    TestWorld level;
    std::vector<Spawn> spawns;
    for (std::uint32_t id = 1; id <= 3; ++id) {
        spawns.push_back({.id = {id}, .setup = TestWorld::human, .position = on_ground(60, 60)});
    }
    Walker ace(level, {"shadows-last-first"}, spawns);
    DynamicObjects objects = ace.objects();
    objects.set_cells({1}, {}, ace.view().rules());
    const auto order = shadow_list(ace.view(), objects, *ace.view().cell(on_ground(60, 60).cell));
    ASSERT_EQ(order.size(), 2);
    EXPECT_EQ(order[0]->object.id(), ObjectId{3});
    EXPECT_EQ(order[1]->object.id(), ObjectId{2});
}

TEST(AceSwitches, AKeptCellListLeavesShadowsWhereAnObjectHasBeen) {
    TestWorld level;
    const auto cells_after_moving = [&](const std::vector<std::string>& switches) {
        Walker walker(level, switches, {{.id = {1}, .setup = TestWorld::human, .position = on_ground(60, 60)}});
        DynamicObjects objects = walker.objects();
        objects.set_position({1}, on_ground(84, 60));
        objects.calc_cross_cells(walker.view(), {1});
        return objects.find({1})->cells;
    };
    EXPECT_THAT(cells_after_moving({}), testing::ElementsAre(on_ground(84, 60).cell));
    EXPECT_THAT(cells_after_moving({"cell-list-kept"}),
                testing::ElementsAre(on_ground(60, 60).cell, on_ground(84, 60).cell));
}

} // namespace
} // namespace sweepscope::test

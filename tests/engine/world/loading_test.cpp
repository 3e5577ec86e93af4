#include "core/engine/world/locate.h"
#include "core/engine/world/poses.h"
#include "core/engine/world/spawn.h"
#include "tests/support/matchers.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

DatId add_crate(TestWorld& level, float half = 1) {
    return level.add_gfx_obj(box_polygons(Box::around(zero_vector, half)), true);
}

TEST(Loading, AMissingOrDamagedModelCostsOnlyItsObject) {
    TestWorld level;
    level.records.put({dat::Kind::Portal, {0x01000999}}, "short");
    level.add_static({0x0100FFF0}, Frame({10, 10, 0}));
    level.add_static({0x01000999}, Frame({20, 10, 0}));
    level.add_static(add_crate(level), Frame({30, 10, 0}));
    const auto world = level.build();
    const auto block = world->landblock(TestWorld::home);
    ASSERT_EQ(block->statics.size(), 1);
    EXPECT_EQ(block->statics[0].ref.index, 2);
    ASSERT_EQ(block->problems.size(), 2);
    EXPECT_EQ(block->problems[0].kind, ProblemKind::Missing);
    EXPECT_THAT(block->problems[0].message, HasSubstr("0x0100FFF0"));
    EXPECT_THAT(world->damage_met(), testing::ElementsAre(HasSubstr("0x01000999")));
}

TEST(Loading, ADamagedCellSaysWhyItIsNotLoaded) {
    TestWorld level;
    level.records.put({dat::Kind::Cell, {0xA9B40100}}, "short");
    const auto world = level.build();
    WorldView view(*world);
    EXPECT_THAT([&] { view.require_cell({0xA9B40100}); }, fails_with("cannot be loaded", "test world"));
    EXPECT_THAT([&] { view.require_cell({0xA9B40101}); }, fails_with("0xA9B40101 is not in test world"));
    EXPECT_THAT([&] { view.require_cell({0xA9B40050}); }, fails_with("not a cell"));
}

TEST(Loading, ALandBlockInfoThatIsPromisedAndAbsentIsAProblem) {
    TestWorld level;
    const LandblockId far{0x1010};
    level.records.put(dat::LandBlock{far.terrain_record(), 1});
    EXPECT_THAT(level.build()->landblock(far)->problems.at(0).message, HasSubstr("promises LandBlockInfo 0x1010FFFE"));
}

TEST(Loading, WithoutLbiExistsTheLandblockIsBare) {
    TestWorld level;
    level.add_static(add_crate(level), Frame({10, 10, 0}));
    level.terrain.lbi_exists = 0;
    const auto block = level.build()->landblock(TestWorld::home);
    EXPECT_TRUE(block->statics.empty());
    EXPECT_THAT(block->problems.at(0).message, HasSubstr("lbi_exists"));
}

TEST(Loading, TheFirstBuildingInACellOwnsIt) {
    TestWorld level;
    level.add_building(add_crate(level), Frame({5, 5, 0}));
    level.add_building(add_crate(level), Frame({15, 15, 0}));
    level.add_building(add_crate(level), Frame({200, 15, 0}));
    const auto block = level.build()->landblock(TestWorld::home);
    ASSERT_EQ(block->buildings.size(), 2);
    EXPECT_EQ(block->land_cells[0].building, block->buildings.data());
    EXPECT_EQ(block->problems.size(), 2);
}

TEST(Loading, APartIsLevelZeroOfItsDegradeRecord) {
    TestWorld level;
    const DatId solid = add_crate(level);
    level.records.put(dat::GfxObjDegradeInfo{{0x11000001}, {{solid, 2}}});
    level.records.put(
        dat::GfxObj{.id = {0x01000777}, .flags = {dat::GfxObjFlag::Degrades}, .degrade_id = {0x11000001}});
    const auto model = level.build()->model({0x01000777});
    EXPECT_TRUE(model->has_physics_bsp);
    EXPECT_EQ(model->parts[0].mesh->id, solid);
    EXPECT_TRUE(model->parts[0].mesh->faces_viewer);
}

TEST(Loading, AnIdWithNoTypeIsAnIntangibleSetup) {
    TestWorld level;
    level.add_static({1}, Frame({10, 10, 0}));
    const auto block = level.build()->landblock(TestWorld::home);
    EXPECT_TRUE(block->statics.at(0).state.has_all({PhysicsFlag::Ethereal, PhysicsFlag::IgnoreCollisions}));
}

TEST(Poses, AStaticStandsInFrameZeroOfItsDefaultAnimation) {
    TestWorld level;
    const DatId part = add_crate(level);
    level.records.put(dat::Animation{
        .id = {0x03000001}, .num_parts = 1, .part_frames = {{{Frame({0, 24, 1})}}, {{Frame({9, 9, 9})}}}});
    const DatId setup =
        level.add_setup({.parts = {part, part},
                         .placements = {{0, {{Frame(), Frame({7, 7, 7})}}}, {0x65, {{Frame(), Frame({2, 0, 0})}}}},
                         .default_animation = {0x03000001}});
    level.add_static(setup, Frame({10, 10, 0}));
    const auto world = level.build();
    WorldView view(*world);
    const Obstacle& placed = view.statics(TestWorld::home).front();
    EXPECT_EQ(placed.shapes.parts[0].position.frame.origin, Vec3(10, 34, 1));
    EXPECT_EQ(placed.shapes.parts[1].position.frame.origin, Vec3(12, 10, 0)); // beyond the animation: Resting
    EXPECT_THAT(placed.cells, testing::ElementsAre(CellId{0xA9B40001}, CellId{0xA9B40002}));
}

TEST(Poses, AMotionTableClosesADoorThatIsAjarInItsPlacement) {
    const World& world = *demo_world();
    const auto door = world.model({0x02000006});
    const DatId table{0x09000001};
    const Pose closed = state_pose(world, *door, table, MotionCommand::Off);
    EXPECT_NE(*closed, *door->placement_pose);
    EXPECT_EQ(*resting_pose(world, *door, table), *closed);
    EXPECT_NEAR(state_pose(world, *door, table, MotionCommand::On)->front().rotation().z, 0.7071, 1e-4);
    const Clip closing = link_clips(world, table, MotionCommand::Off).at(0);
    EXPECT_EQ(closing.first_frame(), 9);
    EXPECT_EQ(closing.last_frame(), 0);
}

TEST(Poses, AnAnimatedSpawnThatIsEtherealStandsOpen) {
    const World& world = *demo_world();
    Spawn door{.id = {1}, .setup = {0x02000006}, .animated = true, .motion_table = {0x09000001}};
    const auto pose_in = [&](MotionCommand state) {
        return *state_pose(world, *world.require_model(door.setup), door.motion_table, state);
    };
    EXPECT_EQ(*make_object(world, door).pose, pose_in(MotionCommand::Off));
    door.state.set(PhysicsFlag::Ethereal);
    EXPECT_EQ(*make_object(world, door).pose, pose_in(MotionCommand::On));
    door.animated = false;
    EXPECT_EQ(make_object(world, door).pose, world.require_model(door.setup)->placement_pose);
}

TEST(Locate, AdjustPositionRepairsAnIndoorIdButNeverGoesIndoors) {
    WorldView view(*demo_world());
    const Frame in_cellar({86.4f, 112, 90.905f});
    const Vec3 foot(0, 0, 0.475f);
    EXPECT_EQ(adjust_position(view, {{0x40400101}, in_cellar}, foot)->cell, CellId{0x40400105});
    EXPECT_EQ(adjust_position(view, {{0x40400001}, in_cellar}, foot)->cell, CellId{0x4040001D});
    EXPECT_EQ(locate(view, {{0x40400001}, in_cellar})->cell, CellId{0x40400105});
    EXPECT_FALSE(adjust_position(view, {{0x01400100}, Frame({0, 0, 50})}, foot));
    EXPECT_EQ(terrain_height(view, {0x4040}, in_cellar.origin), 94);
}

} // namespace
} // namespace sweepscope::test

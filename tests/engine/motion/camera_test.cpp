#include "core/engine/motion/camera.h"
#include "core/engine/motion/placement.h"
#include "tests/engine/motion/arena.h"

namespace sweepscope::test {
namespace {

constexpr ObjectId camera_id{0x60000001};

CameraView one_frame(Arena& arena, const Body& player, const CameraAim& aim = {}) {
    return chase(arena.stage(), camera_id, player, aim, std::nullopt, 0);
}

TEST(ChaseCamera, Offsets) {
    EXPECT_THAT(camera_offset({}), is_near({0, -2.75f, 0.825f}, 1e-5f));
    EXPECT_NEAR(length(camera_offset({})), 2.871, 1e-3);
    EXPECT_THAT(camera_offset({.distance = 2.610f, .pitch = 16.70f}), is_near({0, -2.5f, 0.75f}));
    EXPECT_THAT(camera_offset({.heading = 90}), is_near({-2.75f, 0, 0.825f}));
    EXPECT_THAT(camera_offset({.first_person = true}), is_near({0, 0.18f, 0}));
    EXPECT_NEAR(length(camera_offset({.distance = 0.1f})), 0.5, 1e-5);
    EXPECT_THAT(camera_offset({.distance = 30, .pitch = -45}), is_near({0, -10, -1.8f}));
}

TEST(ChaseCamera, SitsBehindThePlayerAndLooksAtThePivotThroughCreatures) {
    Arena arena;
    const Body& player = arena.add_player(standing_at(50, 50, 90));
    arena.add_remote(standing_at(48.8f, 50));
    const CameraView view = one_frame(arena, player);
    EXPECT_THAT(view.pivot.frame.origin, is_near({50, 50, 1.505f}));
    EXPECT_THAT(view.eye.frame.origin, is_near({47.25f, 50, 2.33f}));
    EXPECT_EQ(view.eye.cell, standing_at(47.25f, 50).cell);
    EXPECT_NEAR(view.pulled_in, 0, 1e-4);
    EXPECT_THAT(view.eye.frame.forward(), is_near(glm::normalize(Vec3{2.75f, 0, -0.825f})));

    const Mover& viewer = std::get<SweepRequest>(arena.sweeps.back().request).mover;
    EXPECT_EQ(viewer.flags.bits(), 0x15C);
    EXPECT_EQ(viewer.spheres[0], (Sphere{zero_vector, 0.3f}));
}

TEST(ChaseCamera, EasesOutFromTheClippedEye) {
    Arena arena;
    const Body& player = arena.add_player(standing_at(50, 60));
    const Position pivot = TestWorld::outdoors({50, 60, 1.505f});
    const CameraView view = chase(arena.stage(), camera_id, player, {}, pivot, 1 / 30.0f);
    EXPECT_THAT(pivot.get_offset(view.eye), is_near(0.15f * Vec3{0, -2.75f, 0.825f}));
    EXPECT_THAT(pivot.get_offset(chase(arena.stage(), camera_id, player, {}, pivot, 1).eye),
                is_near({0, -2.75f, 0.825f}));
}

CameraView look_at_wall(const Rules& rules) {
    TestWorld world;
    world.add_room({.volume = {{40, 45, 0}, {60, 60, 5}},
                    .physics = {wall_facing_south(52, 40, 60, 0, 5)},
                    .portals = {{wall_facing_south(60, 49, 51, 0, 2)}}});
    Arena arena(rules, world.build());
    const Position pivot = TestWorld::indoors(0x100, {50, 50, 2});
    return update_viewer(arena.stage(), camera_id, human_mover(), pivot, pivot, TestWorld::indoors(0x100, {50, 54, 2}));
}

TEST(ChaseCamera, StopsAtThePointOfTouchOrUnderViewerStepClipASubStepShort) {
    const CameraView retail = look_at_wall({});
    EXPECT_NEAR(retail.eye.frame.origin.y, 51.7, 0.006);
    EXPECT_NEAR(retail.pulled_in, 2.3, 0.006);
    EXPECT_NEAR(look_at_wall(rules_with("viewer-step-clip")).eye.frame.origin.y, 51.5, 1e-3);
}

TEST(ChaseCamera, StartsInTheCellOfThePivotNotOfTheFeet) {
    Arena arena({}, demo_world());
    const Body& player = arena.add_player({{0x40400105}, Frame({83.3f, 114.8f, 93.1f})});
    ASSERT_EQ(player.position.cell, CellId{0x40400105});
    EXPECT_EQ(one_frame(arena, player).pivot.cell, CellId{0x40400103});
}

TEST(ChaseCamera, OfALostPlayerIsAtThePlayerWithNoCell) {
    Arena arena;
    Body& player = arena.add_player(standing_at(50, 50));
    teleport(arena.stage(), player, TestWorld::indoors(0x100, {1, 1, 1}));
    const CameraView view = one_frame(arena, player);
    EXPECT_EQ(view.placement, EyePlacement::AtPlayer);
    EXPECT_EQ(view.eye, player.position);
    EXPECT_FALSE(view.in_cell);
}

} // namespace
} // namespace sweepscope::test

// Each switch that a sweep can show, with retail's figure and the deviating one.
#include "tests/engine/sweep/walker.h"

namespace sweepscope::test {
namespace {

using Switches = std::vector<std::string>;
using testing::ElementsAre;

constexpr Vec3 north{0, 4, 0};

Spawn spawn_at_fifty(DatId setup) {
    return spawn_of(setup, TestWorld::outdoors({60, 50, 0}));
}

// A human walks from y = 48 towards 52, along x = 60.
float walk_north(const TestWorld& level, const Switches& switches, const std::vector<Spawn>& spawns = {}) {
    return Walker(level, switches, spawns).walk(on_ground(60, 48), north).position.frame.origin.y;
}

auto arrives() {
    return testing::FloatNear(52, 0.002f);
}

DatId add_cottage_door(TestWorld& level) {
    const DatId handle = level.add_gfx_obj({});
    const DatId slab = level.add_gfx_obj(box_polygons({{-0.9625f, -0.009f, 0}, {0.9625f, 0.252f, 2.49f}}), true);
    return level.add_setup(
        {.parts = {slab, handle, handle}, .spheres = {{{0, 0, 0.018f}, 0.1f}}, .height = 0.2f, .radius = 0.141f});
}

// A room south of y = 50, whose north side is an exit.
void add_porch(TestWorld& level) {
    const Box volume{{56, 44, 0}, {64, 50, 3}};
    level.add_room({.volume = volume, .physics = {room_faces(volume)[4]}, .portals = {{room_faces(volume)[3]}}});
}

TEST(Switches, BuildingRadialQueryCapsAClimbOutOfACellar) {
    TestWorld level;
    level.terrain.height.fill(47);
    const Box cellar{{138, 2, 90}, {145, 12, 96}};
    const PolygonCorners ramp{{140.5f, 8.70195f, 90.9998f},
                              {140.5f, 5.80195f, 93.9998f},
                              {142.1f, 5.80195f, 93.9998f},
                              {142.1f, 8.70195f, 90.9998f}};
    level.add_room({.volume = cellar, .physics = {ramp}, .portals = {{room_faces(cellar)[5], 0x101}}});
    level.add_building(level.add_gfx_obj(box_polygons({{-13, -6, 0}, {6, 8, 5}}), true),
                       {{130.5f, 11.5f, 94}, {0, 0, 0, 1}});
    const auto climb = [&](const Switches& switches) {
        Walker walker(level, switches);
        return walker.sweep(
            walker.standing(TestWorld::indoors(0x100, {141.35991f, 7.224303f, 92.73901f}), {0.02658f, -0.402234f, 0}));
    };
    const SweepResult retail = climb({"short-head-sphere"});
    EXPECT_THAT(retail.position.frame.origin, is_near({141.386f, 7.030f, 92.940f}));
    EXPECT_FALSE(retail.collisions.collision_normal.valid);
    const SweepResult capped = climb({"short-head-sphere", "building-radial-query"});
    EXPECT_THAT(capped.position.frame.origin, is_near({141.386f, 7.224f, 92.739f}));
    EXPECT_THAT(capped.collisions.collision_normal.value, is_near(-unit_z));
}

TEST(Switches, IndoorGateLetsAMoverIntoAPostOutsideTheDoor) {
    TestWorld level;
    add_porch(level);
    level.add_static(level.add_setup({.cylspheres = {{zero_vector, 0.2f, 2}}}), Frame({60, 50.3f, 0}));
    const Position inside = TestWorld::indoors(0x100, {60, 48.01f, 0.005f});
    EXPECT_THAT(Walker(level).walk(inside, north).position.frame.origin.y, stops_at(49.62f));
    EXPECT_THAT(Walker(level, {"indoor-gate"}).walk(inside, north).position.frame.origin.y, stops_at(50.02f));
}

TEST(Switches, TheRadialQueryStopsAnIndoorCameraUnlessItIsGated) {
    const auto eye = [](const Switches& switches, bool own_wall) {
        TestWorld level;
        const Box volume{{8, 0, 94}, {16, 6, 98}};
        level.add_room({.volume = volume,
                        .physics = own_wall ? std::vector<PolygonCorners>{wall_facing_south(3.8f, 8, 16, 94, 98)}
                                            : std::vector<PolygonCorners>{},
                        .portals = {{room_faces(volume)[0], 0x101}}});
        level.add_building(level.add_gfx_obj({wall_facing_south(0, -4, 4, 0, 4)}), Frame({12, 4, 94}));
        const Position pivot = TestWorld::indoors(0x100, {12, 1, 95.5f});
        return Walker(level, switches)
            .sweep({viewer_mover(human_mover()), pivot, moved(pivot, {0, 4, 0.75f})})
            .position.frame.origin.y;
    };
    for (const auto& [switches, open] : std::vector<std::pair<Switches, float>>{
             {{}, 5}, {{"building-radial-query"}, 3.7f}, {{"indoor-gate"}, 5}, {{"viewer-gate-exemption"}, 3.7f}}) {
        EXPECT_NEAR(eye(switches, false), open, 0.006);
        EXPECT_NEAR(eye(switches, true), 3.5, 0.006);
    }
}

TEST(Switches, OriginReachFilterFallsThroughAFarFace) {
    TestWorld level;
    level.add_static(level.add_gfx_obj({floor_face(40, -4, 4, -4, 4)}), Frame({12, 12, 0}));
    const auto drop = [&](const Switches& switches) {
        Walker walker(level, switches);
        Position at = TestWorld::outdoors({12, 12, 41.4f});
        for (int i = 0; i < 12; ++i) {
            at = walker.sweep({human_mover(), at, moved(at, {0, 0, -0.3f})}).position;
        }
        return at.frame.origin.z;
    };
    EXPECT_NEAR(drop({}), 40.005, 1e-3);
    EXPECT_NEAR(drop({"origin-reach-filter"}), 37.8, 1e-3);
}

TEST(Switches, TerrainOnlyAndStaticsBspOnlyWalkThroughATrunk) {
    TestWorld level;
    const DatId trunk = level.add_setup({.cylspheres = {{zero_vector, 0.3f, 5}}});
    EXPECT_THAT(walk_north(level, {"statics-bsp-only"}, {spawn_at_fifty(trunk)}), stops_at(49.22f));
    level.add_static(trunk, Frame({60, 50, 0}));
    EXPECT_THAT(walk_north(level, {}), stops_at(49.22f));
    EXPECT_THAT(walk_north(level, {"terrain-only"}), arrives());
    EXPECT_THAT(walk_north(level, {"statics-bsp-only"}), arrives());
}

TEST(Switches, GridRadiusRegistrationStopsAtTheLandblocksEdge) {
    TestWorld level;
    level.add_static(level.add_setup({.cylspheres = {{zero_vector, 2, 2}}}), Frame({191, 100, 0}));
    Walker retail(level);
    Walker grid(level, {"grid-radius-registration"});
    EXPECT_THAT(retail.view().statics(TestWorld::home)[0].cells, ElementsAre(CellId{0xA9B4003D}, CellId{0xAAB40005}));
    EXPECT_THAT(grid.view().statics(TestWorld::home)[0].cells, ElementsAre(CellId{0xA9B4003D}));
    EXPECT_THAT(-retail.walk(on_ground(196, 100), {-4, 0, 0}).position.frame.origin.x, stops_at(-1.48f));
    EXPECT_THAT(-grid.walk(on_ground(196, 100), {-4, 0, 0}).position.frame.origin.x, stops_at(-0.48f));
}

TEST(Switches, GridRadiusRegistrationKeepsADoorOutOfItsDoorway) {
    TestWorld level;
    add_porch(level);
    const std::vector door{spawn_of(add_cottage_door(level), TestWorld::indoors(0x100, {60, 49.9f, 0}))};
    EXPECT_THAT(Walker(level, {}, door).objects().all()[0].cells, ElementsAre(CellId{0xA9B40100}, CellId{0xA9B40013}));
    EXPECT_THAT(Walker(level, {"grid-radius-registration"}, door).objects().all()[0].cells,
                ElementsAre(CellId{0xA9B40013}));
}

TEST(Switches, DoorBoundingCylinderMakesADoorAKnob) {
    TestWorld level;
    const std::vector door{spawn_of(add_cottage_door(level), TestWorld::outdoors({12, 12, 0}))};
    const SweepResult retail = Walker(level, {}, door).walk(on_ground(12.7f, 11), {0, 2, 0});
    EXPECT_THAT(retail.position.frame.origin.y, stops_at(11.511f));
    EXPECT_THAT(retail.collisions.collision_normal.value, is_near({0, -1, 0}));
    EXPECT_NEAR(
        Walker(level, {"door-bounding-cylinder"}, door).walk(on_ground(12.7f, 11), {0, 2, 0}).position.frame.origin.y,
        13, 1e-3);
    EXPECT_THAT(Walker(level, {"all-shapes-tested", "spheres-as-cylinders"}, door).objects().all()[0].shapes.cylspheres,
                ElementsAre(CylSphere{{0, 0, 0.018f}, 0.1f, 0.2f}));
}

TEST(Switches, SpheresAsCylindersStandTooHigh) {
    TestWorld level;
    const std::vector ball{
        spawn_at_fifty(level.add_setup({.spheres = {{{0, 0, 2.2f}, 0.5f}}, .sorting_sphere = {{0, 0, 2.2f}, 0.5f}}))};
    EXPECT_THAT(walk_north(level, {}, ball), stops_at(49.504f));
    EXPECT_THAT(walk_north(level, {"spheres-as-cylinders"}, ball), arrives());
}

TEST(Switches, AllShapesTestedPutsAPostBeforeAWall) {
    TestWorld level;
    const DatId wall = level.add_gfx_obj({wall_facing_south(0, -5, 5, 0, 3)});
    const std::vector object{spawn_at_fifty(level.add_setup({.parts = {wall}, .cylspheres = {{zero_vector, 1, 2}}}))};
    EXPECT_THAT(walk_north(level, {}, object), stops_at(49.52f));
    EXPECT_THAT(walk_north(level, {"all-shapes-tested"}, object), stops_at(48.52f));
}

TEST(Switches, CylinderDefaultHeightMakesADiscAPillar) {
    TestWorld level;
    const std::vector disc{spawn_at_fifty(level.add_setup({.cylspheres = {{zero_vector, 0.5f, 0}}}))};
    EXPECT_THAT(walk_north(level, {}, disc), arrives());
    EXPECT_THAT(walk_north(level, {"cylinder-default-height"}, disc), stops_at(49.02f));
}

TEST(Switches, PlacementPosePartsLeavesADoorAjar) {
    TestWorld level;
    const DatId leaf = level.add_gfx_obj(box_polygons(Box::around(zero_vector, 0.8f)), true);
    const dat::AnimFrame shut{{Frame({0.85f, 0, 1.37f}), Frame({-0.85f, 0, 1.37f})}};
    const dat::AnimFrame ajar{{Frame({0.88f, -0.44f, 1.37f}, glm::angleAxis(glm::radians(-150.0f), unit_z)),
                               Frame({-0.88f, -0.44f, 1.37f}, glm::angleAxis(glm::radians(-30.0f), unit_z))}};
    level.records.put(dat::Animation{.id = {0x03000001}, .num_parts = 2, .part_frames = {shut}});
    level.records.put(dat::MotionTable{.id = {0x09000001},
                                       .default_style = 0x8000003D,
                                       .style_defaults = {{0x8000003D, 0x4000000C}},
                                       .cycles = {{.key = 0x003D000C, .anims = {{{0x03000001}}}}}});
    Spawn door = spawn_at_fifty(level.add_setup({.parts = {leaf, leaf}, .placements = {{0, ajar}}}));
    door.animated = true;
    door.motion_table = {0x09000001};
    const Frame closed = Walker(level, {}, {door}).objects().all()[0].shapes.parts[1].position.frame;
    EXPECT_THAT(closed.origin, is_near({59.15f, 50, 1.37f}));
    EXPECT_THAT(closed.forward(), is_near({0, 1, 0}));
    const Frame open =
        Walker(level, {"placement-pose-parts"}, {door}).objects().all()[0].shapes.parts[1].position.frame;
    EXPECT_THAT(open.origin, is_near({59.12f, 49.56f, 1.37f}));
    EXPECT_NEAR(open.get_heading(), 30, 1e-3);
}

TEST(Switches, ShortHeadSphereFitsUnderALowOpening) {
    TestWorld level;
    level.add_static(level.add_gfx_obj({wall_facing_south(0, -5, 5, 1.3f, 3)}), Frame({60, 50, 0}));
    EXPECT_THAT(walk_north(level, {}), stops_at(49.52f));
    EXPECT_THAT(walk_north(level, {"short-head-sphere"}), arrives());
}

TEST(Switches, FixedMoverSizeIgnoresTheScale) {
    TestWorld level;
    level.add_static(level.add_gfx_obj({wall_facing_south(0, -5, 5, 0, 6)}), Frame({60, 50, 0}));
    for (const auto& [scale, retail] : {std::pair{0.5f, 49.76f}, {1.0f, 49.52f}, {2.0f, 49.04f}}) {
        const Mover mover = model_mover(*level.build()->model(TestWorld::human), scale);
        const Position start = TestWorld::outdoors({60, 48, 0.005f * scale});
        EXPECT_THAT(Walker(level).walk(start, north, mover).position.frame.origin.y, stops_at(retail));
        const Vec3 fixed = Walker(level, {"fixed-mover-size"}).walk(start, north, mover).position.frame.origin;
        EXPECT_THAT(fixed.y, stops_at(49.52f));
        EXPECT_NEAR(fixed.z, 0, 1e-3);
    }
}

TEST(Switches, WalkableTooStrictStopsAtTheFootOfARamp) {
    TestWorld level;
    level.add_static(level.add_gfx_obj({{{-2, 0, 0}, {2, 0, 0}, {2, 2.9f, 3}, {-2, 2.9f, 3}}}), Frame({60, 50, 0}));
    const SweepResult retail = Walker(level).walk(on_ground(60, 48), north);
    EXPECT_GT(retail.position.frame.origin.z, 1);
    EXPECT_TRUE(retail.flags.has_all({MoverFlag::Contact, MoverFlag::OnWalkable}));
    EXPECT_THAT(walk_north(level, {"walkable-too-strict"}), stops_at(49.797f));
}

TEST(Switches, ViewerStepClipStopsAWholeSubStepShort) {
    TestWorld level;
    const Box volume{{56, 48, 0}, {64, 52, 3}};
    level.add_room({.volume = volume, .physics = {room_faces(volume)[3]}, .portals = {{room_faces(volume)[2], 0x101}}});
    const Position pivot = TestWorld::indoors(0x100, {60, 50, 1.5f});
    const SweepRequest request{viewer_mover(human_mover()), pivot, moved(pivot, north)};
    const SweepResult retail = Walker(level).sweep(request);
    EXPECT_NEAR(retail.position.frame.origin.y, 51.7, 0.006);
    EXPECT_THAT(retail.collisions.collision_normal.value, is_near({0, -1, 0}));
    const SweepResult clipped = Walker(level, {"viewer-step-clip"}).sweep(request);
    EXPECT_NEAR(clipped.position.frame.origin.y, 51.5, 1e-3);
    EXPECT_THAT(clipped.collisions.collision_normal.value, is_near(unit_z));
}

TEST(Switches, ContactOverwritesLastKnownLosesACliffsRim) {
    // Level at z = 76 from x = 24 eastwards; west of that the ground falls away with the normal (-0.954, 0, 0.301).
    TestWorld level;
    std::fill(level.terrain.height.begin() + 9, level.terrain.height.end(), 38);
    const auto step_off = [&](const Switches& switches, EventLog& log) {
        Walker walker(level, switches);
        return walker.sweep(walker.standing(TestWorld::outdoors({24.05f, 60, 76.005f}), {-0.15f, 0.1f, 0}), &log);
    };
    EventLog retail;
    EXPECT_NEAR(std::abs(step_off({}, retail).collisions.collision_normal.value.x), 1, 1e-3);
    EXPECT_THAT(retail.decisions(Reason::TurnedByCliff), testing::Not(testing::IsEmpty()));
    EventLog deviating;
    EXPECT_FALSE(step_off({"contact-overwrites-last-known"}, deviating).collisions.collision_normal.valid);
    EXPECT_THAT(deviating.decisions(Reason::CliffNoDirection), testing::Not(testing::IsEmpty()));
}

} // namespace
} // namespace sweepscope::test

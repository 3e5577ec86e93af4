// Retail's rules that the reference cases do not reach.
#include "core/engine/sweep/transition/sliding.h"
#include "tests/engine/sweep/walker.h"

namespace sweepscope::test {
namespace {

// A sheet at z = 2 that faces down.
TestWorld under_a_ceiling() {
    TestWorld level;
    PolygonCorners ceiling = floor_face(2, -5, 5, -5, 5);
    std::ranges::reverse(ceiling);
    level.add_static(level.add_gfx_obj({ceiling}), Frame({60, 60, 0}));
    return level;
}

TEST(Quirks, SlideSphereReadsALastKnownPlaneThatIsNoLongerValid) {
    const auto world = TestWorld().build();
    WorldView view(*world);
    const auto slide_with = [&](const Vec3& stale_normal) {
        const Position from = TestWorld::outdoors({60, 58.5f, 5});
        Transition t(view, {});
        t.init(human_mover(), from, from, nullptr);
        t.collisions.last_known_contact_plane = {{{stale_normal, 0}}, false};
        t.add_offset_to_check_pos({0.1f, 0.3f, 0.2f});
        Vec3 wall(0, -1, 0);
        EXPECT_EQ(slide_sphere(t, foot_sphere, wall), TransitionState::Slid);
        return t.move(foot_sphere);
    };
    EXPECT_THAT(slide_with(zero_vector), is_near({0.1f, 0, 0.2f}));
    EXPECT_THAT(slide_with(unit_z), is_near({0.1f, 0, 0})); // the rise is lost along a floor that is long gone
}

TEST(Quirks, AHeadAgainstACeilingIsRefusedAndRecordsTheReversedMove) {
    Walker walker(under_a_ceiling());
    SweepRequest request = walker.standing(on_ground(60, 60), {0, 0, 0.3f});
    request.last_contact = std::exchange(request.contact, std::nullopt);
    EventLog log;
    const SweepResult result = walker.sweep(request, &log);
    EXPECT_EQ(log.decisions(Reason::SlideOpposed).size(), 1);
    EXPECT_EQ(result.position.frame.origin, request.from.frame.origin);
    EXPECT_THAT(result.collisions.collision_normal.value, is_near(-unit_z));
    EXPECT_TRUE(result.velocity_killed);
}

TEST(Quirks, ASlideOfUnderFourteenMillimetresIsRefused) {
    TestWorld level;
    level.add_static(level.add_gfx_obj({wall_facing_south(0, -5, 5, 0, 3)}), Frame({60, 60, 0}));
    Walker walker(level);
    EXPECT_EQ(walker.sweep(walker.standing(on_ground(60, 59.5f), {0.013f, 0.1f, 0})).position.frame.origin.x, 60);
    EXPECT_NEAR(walker.sweep(walker.standing(on_ground(60, 59.5f), {0.015f, 0.1f, 0})).position.frame.origin.x, 60.015,
                1e-4);
}

TEST(Quirks, AfterAStepUpCheckOtherCellsGoesOnInTheRebuiltArray) {
    // Three rooms meet the mover: its own, one with a step in it, and a loft that only the raised head reaches.
    TestWorld level;
    const Box own{{0, 0, 0}, {4, 4, 2}};
    const Box next{{0, 4, 0}, {4, 8, 2}};
    const Box loft{{0, 0, 2}, {4, 8, 4}};
    level.add_room({.number = 0x100,
                    .volume = own,
                    .physics = {room_faces(own)[4]},
                    .portals = {{room_faces(own)[5], 0x102}, {room_faces(own)[3], 0x101}}});
    level.add_room({.number = 0x101,
                    .volume = next,
                    .physics = {wall_facing_south(4, 0, 4, 0, 0.3f), floor_face(0.3f, 0, 4, 4, 8)},
                    .portals = {{room_faces(next)[2], 0x100}}});
    level.add_room({.number = 0x102, .volume = loft, .portals = {{room_faces(loft)[4], 0x100}}});
    Walker walker(level);
    EventLog log;
    const SweepResult result =
        walker.sweep(walker.standing(TestWorld::indoors(0x100, {2, 3.4f, 0.005f}), {0, 0.4f, 0}), &log);
    EXPECT_NEAR(result.position.frame.origin.z, 0.305, 1e-4);

    // The array was {own, next}, and is now {own, loft, next}: so `next` is asked again, and the loft is passed over.
    std::vector<std::uint16_t> asked;
    int steps_open = 0;
    for (const SweepEvent& event : log.events) {
        const auto* entered = std::get_if<CallEntered>(&event);
        const auto* returned = std::get_if<CallReturned>(&event);
        steps_open += entered && entered->call == Call::StepUp ? 1 : 0;
        steps_open -= returned && returned->call == Call::StepUp ? 1 : 0;
        if (steps_open == 0 && entered && entered->call == Call::CellFindCollisions) {
            asked.push_back(entered->cell.number());
        }
    }
    EXPECT_THAT(asked, testing::ElementsAre(0x100, 0x101, 0x101));
}

TEST(Quirks, ARestrictedLandCellPushesBackUnlessItAdmitsTheMover) {
    TestWorld level;
    level.info.pack_mask = dat::LandBlockInfo::has_restrictions;
    level.info.restrictions = {{{0xA9B40002}, {0x80000001}}};
    Spawn house = spawn_of(level.add_setup({}), on_ground(100, 100));
    const auto walk_north = [&](const std::vector<Spawn>& spawns, const Mover& mover) {
        return Walker(level, {}, spawns).walk(on_ground(12, 23), {0, 2, 0}, mover);
    };

    const SweepResult refused = walk_north({house}, human_mover());
    EXPECT_THAT(refused.position.frame.origin.y, stops_at(23.52f));
    EXPECT_THAT(refused.collisions.collision_normal.value, is_near({0, -1, 0}));
    EXPECT_THAT(walk_north({}, human_mover()).collisions.collision_normal.value, is_near(unit_z));

    Mover admin = human_mover();
    admin.restricted = false;
    EXPECT_NEAR(walk_north({house}, admin).position.frame.origin.y, 25, 1e-3);
    house.weenie = {WeenieFlag::AdmitsEveryone};
    EXPECT_NEAR(walk_north({house}, human_mover()).position.frame.origin.y, 25, 1e-3);
}

TEST(Quirks, PlayersPassThroughEachOtherUnlessBothArePk) {
    const TestWorld level;
    const auto end_y = [&](WeenieFlags theirs, MoverFlags ours) {
        Spawn other = spawn_of(TestWorld::human, on_ground(60, 60));
        other.weenie = player_weenie | theirs;
        Mover mover = human_mover();
        mover.flags = mover.flags | ours;
        return Walker(level, {}, {other}).walk(on_ground(60, 58), {0, 2, 0}, mover).position.frame.origin.y;
    };
    EXPECT_NEAR(end_y({WeenieFlag::PK}, {MoverFlag::IsPKLite}), 60, 1e-3);
    EXPECT_THAT(end_y({WeenieFlag::PK}, {MoverFlag::IsPK}), stops_at(59.04f));
    EXPECT_THAT(end_y({WeenieFlag::Impenetrable}, {}), stops_at(59.04f));
}

TEST(Quirks, AMissileWithATargetPassesOtherCreatures) {
    Spawn creature = spawn_of(TestWorld::human, on_ground(60, 60));
    creature.weenie = creature_weenie;
    Walker walker(TestWorld(), {}, {creature});
    SweepRequest request{{.flags = {MoverFlag::PathClipped}, .state = {PhysicsFlag::Missile}, .target = {7}},
                         TestWorld::outdoors({60, 58, 1}),
                         TestWorld::outdoors({60, 62, 1})};
    EXPECT_TRUE(walker.sweep(request).collisions.collide_objects.empty());
    request.mover.target = creature.id;
    EXPECT_EQ(walker.sweep(request).collisions.last_collided_object, creature.id);
}

} // namespace
} // namespace sweepscope::test

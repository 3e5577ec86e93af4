#include "core/engine/motion/commit.h"
#include "core/engine/motion/controls.h"
#include "core/engine/motion/integration.h"
#include "core/engine/motion/placement.h"
#include "core/engine/motion/tick.h"
#include "tests/engine/motion/arena.h"

namespace sweepscope::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::FloatNear;
using testing::IsEmpty;
using testing::Pointwise;

std::vector<float> quanta_run(Arena& arena, double seconds) {
    arena.tick(1, seconds);
    std::vector<float> quanta;
    std::ranges::transform(arena.events<MoveProposed>(), std::back_inserter(quanta), &MoveProposed::quantum);
    return quanta;
}

auto are_quanta(const std::vector<float>& expected) {
    return Pointwise(FloatNear(1e-6f), expected);
}

TEST(Clock, CutsAFrameIntoQuanta) {
    Arena arena;
    arena.add_player(standing_at(50, 50));
    EXPECT_THAT(quanta_run(arena, 0.05), are_quanta({0.05f}));
    EXPECT_THAT(quanta_run(arena, 0.01), are_quanta({0.01f}));
    EXPECT_THAT(quanta_run(arena, 0.2), are_quanta({0.2f}));
    EXPECT_THAT(quanta_run(arena, 0.5), are_quanta({0.2f, 0.2f, 0.1f}));
    EXPECT_THAT(quanta_run(arena, 0.42), are_quanta({0.2f, 0.2f}));
    EXPECT_THAT(quanta_run(arena, 0.05), are_quanta({0.07f}));
    EXPECT_THAT(quanta_run(arena, 2.1), IsEmpty());
    EXPECT_THAT(arena.events<UpdateSkipped>(), ElementsAre(UpdateSkipped{SkipReason::TimeDropped, 2.1f, 2}));
    EXPECT_THAT(quanta_run(arena, 0.0001), IsEmpty());
    EXPECT_THAT(quanta_run(arena, 0.05), are_quanta({0.05f}));
}

TEST(Clock, OnlyBodiesNearThePlayerAreActive) {
    Arena arena;
    Position player = standing_at(10, 50);
    arena.player = &player;
    Body& distant = arena.add_remote(standing_at(107, 50));
    hold_keys(arena.stage(), distant, {Key::Forward});
    arena.tick(5);
    EXPECT_EQ(origin_of(distant).y, 50);
    EXPECT_THAT(arena.events<UpdateSkipped>(), ElementsAre(UpdateSkipped{SkipReason::OutOfRange, 97, 96}));

    // Waking restarts its clock, so the time that it slept is not made up.
    player = standing_at(20, 50);
    arena.tick(2);
    EXPECT_NEAR(origin_of(distant).y, 50 + 2.6 / 30, 1e-4);
}

TEST(Clock, AFrozenBodyIsNotUpdated) {
    Arena arena;
    const Body& body = arena.add_object(TestWorld::outdoors({50, 50, 5}), {PhysicsFlag::Gravity, PhysicsFlag::Frozen});
    arena.tick(5);
    EXPECT_EQ(body.velocity, zero_vector);
    EXPECT_FALSE(body.has(TransientFlag::Active));
}

TEST(Integration, ABodyReleasedAtRestFallsFromItsSecondTick) {
    Arena arena;
    const Body& body = arena.add_object(TestWorld::outdoors({50, 50, 5}));
    for (const auto& [drop, speed] : {std::pair{0.0, 0.3267}, {0.01633, 0.6533}, {0.04356, 0.98}, {0.08167, 1.3067}}) {
        arena.tick();
        EXPECT_NEAR(5 - origin_of(body).z, drop, 1e-5);
        EXPECT_NEAR(body.velocity.z, -speed, 1e-4);
        EXPECT_EQ(arena.sweeps.size(), drop > 0 ? 1 : 0);
    }
}

TEST(Integration, FrictionStopsASlideInTick31) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50));
    set_velocity(body, {5, 0, 0}, arena.now);
    arena.tick();
    EXPECT_NEAR(body.velocity.x, 4.5248, 1e-4);
    arena.tick();
    EXPECT_NEAR(body.velocity.x, 4.0948, 1e-4);
    arena.tick(29);
    EXPECT_NEAR(origin_of(body).x, 51.508, 1e-3);
    const float last_moving = origin_of(body).x;
    arena.tick();
    EXPECT_EQ(body.velocity, zero_vector);
    EXPECT_EQ(origin_of(body).x, last_moving);
}

TEST(Integration, VelocityIsLimitedAndATinyChangeIsIgnored) {
    Body body;
    set_velocity(body, {60, 0, 80}, 0);
    EXPECT_THAT(body.velocity, is_near({30, 0, 40}));
    set_velocity(body, {1, 0, 0}, 0);
    set_velocity(body, {1.0001f, 0, 0}, 0);
    EXPECT_EQ(body.velocity.x, 1);
}

TEST(Integration, ASledHasItsOwnFriction) {
    const auto speed_after_a_second = [](float speed, float normal_z) {
        Arena arena;
        Body sled;
        sled.mover.state = {PhysicsFlag::Sledding};
        sled.transient = {TransientFlag::Contact, TransientFlag::OnWalkable};
        sled.contact.plane.normal = {0, std::sqrt(1 - normal_z * normal_z), normal_z};
        sled.velocity = {speed, 0, 0};
        Frame candidate;
        update_physics_internal(arena.stage(), sled, 1, candidate);
        return sled.velocity.x;
    };
    EXPECT_EQ(speed_after_a_second(1.2f, 0.9f), 0);
    EXPECT_NEAR(speed_after_a_second(2, 0.9f), 0.1, 1e-5);
    EXPECT_NEAR(speed_after_a_second(10, 0.9f), 8, 1e-5);
    EXPECT_NEAR(speed_after_a_second(10, 0.99f), 0.5, 1e-5);
}

TEST(Integration, OmegaTurnsABodyInTheAir) {
    Arena arena;
    Body& body = arena.add_object(TestWorld::outdoors({50, 50, 5}), {});
    body.omega = {0, 0, glm::radians(-30.0f)};
    arena.tick(30);
    EXPECT_NEAR(body.position.frame.get_heading(), 30, 0.01);
}

TEST(ObjectTick, OnlyABodyWithoutLocomotionSleeps) {
    Arena arena;
    const Body& thing = arena.add_object(TestWorld::outdoors({50, 50, 0.1f}));
    const Body& player = arena.add_player(standing_at(60, 50));
    arena.tick(30);
    EXPECT_TRUE(thing.is_standing());
    EXPECT_FALSE(thing.has(TransientFlag::Active));
    EXPECT_TRUE(player.has(TransientFlag::Active));
    EXPECT_THAT(arena.events<MoveNotMade>(), ElementsAre(MoveNotMade{NoMoveReason::NotMoved}));
}

TEST(ObjectTick, ASetupWithoutSpheresNeverMoves) {
    TestWorld world;
    const DatId wisp = world.add_setup({});
    Arena arena({}, world.build());
    const Body& body = arena.add_object(TestWorld::outdoors({50, 50, 5}), default_physics_state, wisp);
    arena.tick(10);
    EXPECT_EQ(origin_of(body).z, 5);
    EXPECT_THAT(arena.events<MoveNotMade>(), ElementsAre(MoveNotMade{NoMoveReason::NoSpheres}));
}

TEST(ObjectTick, HidingStopsMotionAndChangesTwoBits) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50));
    hold_keys(arena.stage(), body, {Key::Forward});
    set_state(arena.stage(), body, {PhysicsFlag::Hidden, PhysicsFlag::ReportCollisions});
    EXPECT_EQ(body.mover.state, (PhysicsState{PhysicsFlag::Hidden, PhysicsFlag::IgnoreCollisions}));
    arena.tick();
    EXPECT_EQ(origin_of(body).y, 50);
    set_state(arena.stage(), body, {PhysicsFlag::IgnoreCollisions});
    EXPECT_EQ(arena.objects.find(body.id())->object.state, PhysicsState{PhysicsFlag::ReportCollisions});
}

TEST(ObjectTick, ShadowsFollowTheSweepSpheres) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 47));
    hold_keys(arena.stage(), body, {Key::Forward});
    const auto cells = [&] { return arena.objects.find(body.id())->cells; };
    const CellId south = standing_at(50, 47).cell;
    const CellId north = standing_at(50, 49).cell;
    arena.tick(2);
    EXPECT_THAT(cells(), ElementsAre(south));
    arena.tick(6);
    EXPECT_THAT(cells(), ElementsAre(south, north));
    arena.tick(12);
    EXPECT_THAT(cells(), ElementsAre(north));
    EXPECT_EQ(arena.objects.find(body.id())->object.position, body.position);
}

/// It meets the ground in the next tick with v = (3, 0, -speed).
Body& about_to_land(Arena& arena, float speed, PhysicsState state = default_physics_state) {
    Body& body = arena.add_object(TestWorld::outdoors({50, 50, 0.03f}), state);
    set_velocity(body, {3, 0, 9.8f / 30 - speed}, arena.now);
    return body;
}

TEST(Landing, ReboundsAtATwentiethOfItsSpeed) {
    Arena arena;
    const Body& body = about_to_land(arena, 6);
    arena.tick();
    EXPECT_THAT(body.velocity, is_near({3, 0, 0.3f}));
    EXPECT_TRUE(body.is_standing());
    EXPECT_THAT(arena.events<VelocityChanged>(), ElementsAre(Field(&VelocityChanged::cause, VelocityCause::Bounced)));
    arena.tick();
    EXPECT_FALSE(body.has(TransientFlag::Contact));
}

TEST(Landing, FrictionRemovesASmallRebound) {
    Arena arena;
    const Body& body = about_to_land(arena, 4);
    arena.tick();
    EXPECT_NEAR(body.velocity.z, 0.2, 1e-4);
    arena.tick();
    EXPECT_EQ(body.velocity.z, 0);
    EXPECT_TRUE(body.is_standing());
}

TEST(Landing, IsDeadUnderNoLandingBounce) {
    Arena arena(rules_with("no-landing-bounce"));
    const Body& body = about_to_land(arena, 6);
    arena.tick();
    EXPECT_THAT(body.velocity, is_near({3, 0, 0}));
}

TEST(Landing, AnInelasticBodyStopsDead) {
    Arena arena;
    const Body& body = about_to_land(arena, 6, {PhysicsFlag::Gravity, PhysicsFlag::Inelastic});
    arena.tick();
    EXPECT_EQ(body.velocity, zero_vector);
}

/// It hangs on the heads of two creatures, which nothing can stand on.
Body& wedged_body(Arena& arena) {
    arena.add_object(standing_at(49.5f, 50), {});
    arena.add_object(standing_at(50.5f, 50), {});
    Body& body = arena.add_object(TestWorld::outdoors({50, 50, 1.702f}));
    set_velocity(body, {0, 0, -1}, arena.now);
    return body;
}

std::uint32_t stationary_bits(const Body& body) {
    return body.transient.bits() & 0x70;
}

TEST(StationaryFall, AWedgedBodyComesToStandInFourTicks) {
    Arena arena;
    const Body& body = wedged_body(arena);
    arena.tick();
    EXPECT_EQ(stationary_bits(body), 0x10);
    arena.tick();
    EXPECT_EQ(stationary_bits(body), 0x30);
    EXPECT_EQ(body.velocity, zero_vector);
    arena.tick();
    EXPECT_THAT(arena.sweeps, IsEmpty());
    arena.tick();
    EXPECT_TRUE(body.is_standing());
    EXPECT_EQ(body.contact.plane.normal, unit_z);
    EXPECT_EQ(stationary_bits(body), 0);
}

TEST(StationaryFall, NeverEndsUnderNoStationaryFall) {
    Arena arena(rules_with("no-stationary-fall"));
    const Body& body = wedged_body(arena);
    for (int tick = 0; tick < 30; ++tick) {
        arena.tick();
        ASSERT_EQ(stationary_bits(body), 0);
        ASSERT_FALSE(body.has(TransientFlag::Contact));
    }
}

TEST(Collisions, AMissilePointsAlongItsPathUntilItHits) {
    Arena arena;
    const PhysicsState flight{PhysicsFlag::Missile, PhysicsFlag::AlignPath, PhysicsFlag::PathClipped};
    Body& missile = arena.add_object(TestWorld::outdoors({50, 50, 2}), flight, TestWorld::human, {});
    set_velocity(missile, {8, 0, -6}, arena.now);
    arena.tick();
    EXPECT_THAT(missile.position.frame.forward(), is_near({0.8f, 0, -0.6f}));
    EXPECT_EQ(missile.mover.state, flight);
    arena.tick(15);
    EXPECT_EQ(missile.mover.state, PhysicsState{});
}

TEST(Collisions, AContinuedTouchIsReportedOnce) {
    Arena arena;
    const Body& other = arena.add_remote(standing_at(50, 51));
    Body& walker = arena.add_player(standing_at(50.05f, 50));
    hold_keys(arena.stage(), walker, {Key::Forward});
    std::vector<CollisionReported> reports;
    for (int tick = 0; tick < 10; ++tick) {
        arena.tick();
        std::ranges::copy(arena.events<CollisionReported>(), std::back_inserter(reports));
    }
    EXPECT_EQ(std::ranges::count(reports, other.id(), &CollisionReported::object), 1);
    hold_keys(arena.stage(), walker, {Key::Backward});
    arena.tick(10 + 35); // it coasts on first
    EXPECT_THAT(walker.touches, IsEmpty());
}

TEST(WalkableTooStrict, TakesOnWalkableFromTheCellarRamp) {
    const Position ramp{{0x40400105}, Frame({83.80158f, 114.8f, 92.57f})};
    for (const bool strict : {false, true}) {
        Arena arena(strict ? rules_with("walkable-too-strict") : Rules{}, demo_world());
        const Body& body = arena.add_object(ramp);
        arena.tick(2);
        EXPECT_NEAR(body.contact.plane.normal.z, 0.695, 1e-3);
        EXPECT_TRUE(body.has(TransientFlag::Contact));
        EXPECT_EQ(body.has(TransientFlag::OnWalkable), !strict);
    }
}

} // namespace
} // namespace sweepscope::test

#include "core/engine/motion/placement.h"
#include "tests/engine/motion/arena.h"

namespace sweepscope::test {
namespace {

TEST(Placement, EnteringTheWorldFindsTheGround) {
    Arena arena;
    const Body& body = arena.add_player(TestWorld::outdoors({50, 50, 0.3f}));
    EXPECT_NEAR(origin_of(body).z, 0.005, 1e-4);
    EXPECT_TRUE(body.is_standing());
    EXPECT_TRUE(body.has(TransientFlag::Active));
}

TEST(Placement, ABodyThatEntersInTheAirHasGravityAtOnce) {
    Arena arena;
    EXPECT_EQ(arena.add_player(TestWorld::outdoors({50, 50, 9})).acceleration, Vec3(0, 0, -9.8f));
}

TEST(Placement, SlidesClearOfACreatureOnlyIfItMay) {
    Arena arena;
    const Body& other = arena.add_remote(standing_at(50, 50));
    Body& body = arena.add_remote(standing_at(40, 50));
    EXPECT_EQ(set_position(arena.stage(), body, standing_at(50.2f, 50), false, Purpose::Teleport),
              SetPositionResult::Collided);
    EXPECT_EQ(origin_of(body).x, 40);
    EXPECT_EQ(set_position(arena.stage(), body, standing_at(50.2f, 50), true, Purpose::Teleport),
              SetPositionResult::OK);
    EXPECT_GE(distance(body.position, other.position), 0.959f);
    EXPECT_LT(distance(body.position, other.position), 2);
}

TEST(Placement, AFailureThatNobodyIsToldOfIsNoValidPosition) {
    Arena arena;
    arena.add_object(standing_at(50, 50), {});
    Body& body = arena.add_object(standing_at(40, 50), {});
    EXPECT_EQ(set_position(arena.stage(), body, standing_at(50.2f, 50), false, Purpose::Teleport),
              SetPositionResult::NoValidPosition);
}

TEST(Placement, WithNoCellTheBodyIsLostAndTheResultIsOK) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50));
    EXPECT_EQ(teleport(arena.stage(), body, TestWorld::indoors(0x100, {1, 1, 1})), SetPositionResult::OK);
    EXPECT_FALSE(body.in_cell);
    EXPECT_FALSE(body.has(TransientFlag::Active));
    EXPECT_TRUE(arena.objects.shadows().empty());
    arena.tick();
    EXPECT_EQ(arena.events<UpdateSkipped>().at(0).reason, SkipReason::NoCell);
}

TEST(Placement, CorrectsAnOutdoorCellId) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50));
    teleport(arena.stage(), body, {body.position.cell, Frame({200, 10, 0.005f})});
    EXPECT_EQ(body.position.cell, CellId{0xAAB40001});
    EXPECT_THAT(origin_of(body), is_near({8, 10, 0.005f}));
}

TEST(Placement, OnlyTheLocalPlayersTeleportTakesItsVelocity) {
    Arena arena;
    Body& player = arena.add_player(standing_at(50, 50));
    Body& remote = arena.add_remote(standing_at(60, 50));
    player.velocity = remote.velocity = {2, 0, 0};
    teleport(arena.stage(), player, standing_at(50, 70));
    teleport(arena.stage(), remote, standing_at(60, 70));
    EXPECT_EQ(player.velocity.x, 0);
    EXPECT_EQ(remote.velocity.x, 2);
}

} // namespace
} // namespace sweepscope::test

#include "core/engine/motion/controls.h"
#include "core/engine/motion/interpolation.h"
#include "core/engine/motion/remote.h"
#include "tests/engine/motion/arena.h"

namespace sweepscope::test {
namespace {

/// A, at x = 47, is sent to x = 49.6, where it would overlap B.
struct Crowd {
    Arena arena;
    Body& a = arena.add_remote(standing_at(47, 50));
    Body* b = nullptr;

    explicit Crowd(const Rules& rules = {}, bool with_b = true) : arena(rules) {
        b = with_b ? &arena.add_remote(standing_at(50, 50)) : nullptr;
        arena.send(a, standing_at(49.6f, 50));
    }
};

TEST(Crowd, IsHeldBackAndBlipsInTick15) {
    Crowd crowd;
    for (int tick = 1; tick <= 14; ++tick) {
        SCOPED_TRACE(tick);
        crowd.arena.tick();
        EXPECT_NEAR(origin_of(crowd.a).x, 47 + std::min(tick, 7) * 8 / 30.0, 1e-3);
        EXPECT_EQ(crowd.arena.saw(RemoteChange::JudgementPassed), tick % 5 == 0);
    }
    crowd.arena.tick();
    EXPECT_TRUE(crowd.arena.saw(RemoteChange::JudgementFailed));
    EXPECT_TRUE(crowd.arena.saw(RemoteChange::Blipped));
    EXPECT_LT(distance(crowd.a.position, standing_at(49.6f, 50)), 1);
    EXPECT_GE(distance(crowd.a.position, crowd.b->position), 0.96f);
    EXPECT_EQ(crowd.a.following.interpolation.node_fail_counter, 0);
}

TEST(Crowd, OverlapsAtOnceUnderRemoteHardSnap) {
    Crowd crowd(rules_with("remote-hard-snap"));
    EXPECT_FLOAT_EQ(origin_of(crowd.a).x, 49.6f);
    crowd.arena.tick(30);
    EXPECT_NEAR(distance(crowd.a.position, crowd.b->position), 0.4, 1e-4);

    stick_to(crowd.arena.stage(), crowd.a, crowd.b->id());
    crowd.arena.send(crowd.a, standing_at(40, 50));
    EXPECT_TRUE(crowd.arena.saw(RemoteChange::IgnoredStuck));
    EXPECT_FLOAT_EQ(origin_of(crowd.a).x, 49.6f);
}

TEST(Crowd, OverlapsInTick10UnderRemoteNoSweep) {
    for (const auto& [name, x] : {std::pair{"remote-no-sweep", 49.6},
                                  {"remote-no-sweep=creatures", 49.6},
                                  {"remote-no-sweep=players", 48.867}}) {
        Crowd crowd(rules_with(name));
        crowd.arena.tick(9);
        EXPECT_LT(origin_of(crowd.a).x, 49.5);
        crowd.arena.tick();
        EXPECT_NEAR(origin_of(crowd.a).x, x, 1e-3) << name;
        EXPECT_TRUE(crowd.a.is_standing());
    }
}

TEST(Crowd, RunsAlongItsHeadingUnderRemoteSyntheticVelocity) {
    const auto after_ten_ticks = [](const Rules& rules) {
        Crowd crowd(rules, false);
        hold_keys(crowd.arena.stage(), crowd.a, {Key::Forward, Key::Run});
        crowd.arena.tick(10);
        return horizontal(origin_of(crowd.a));
    };
    EXPECT_THAT(after_ten_ticks({}), is_near({49.6f, 50, 0}));
    EXPECT_THAT(after_ten_ticks(rules_with("remote-synthetic-velocity")), is_near({47, 51.333f, 0}));
}

/// How far a human gets in steps of 2 cm, from y = 48 towards 52.
float walk_north(Arena& arena, float x) {
    const Stage stage = arena.stage();
    Position at = standing_at(x, 48);
    for (int step = 0; step < 200; ++step) {
        Position to = at;
        to.frame.origin.y += 0.02f;
        at = stage.sweeper.sweep(standing_request(stage.sweeper, arena.objects, human_mover(), at, to), arena.objects)
                 .position;
    }
    return at.frame.origin.y;
}

TEST(Crowd, BlocksWhereNobodyIsUnderShadowAtServerPosition) {
    Crowd retail({}, false);
    EXPECT_NEAR(walk_north(retail.arena, 47), 49.03, 0.011);
    EXPECT_NEAR(walk_north(retail.arena, 49.6f), 52, 1e-3);

    Crowd deviating(rules_with("shadow-at-server-position"), false);
    EXPECT_NEAR(walk_north(deviating.arena, 47), 52, 1e-3);
    EXPECT_NEAR(walk_north(deviating.arena, 49.6f), 49.03, 0.011);
    deviating.arena.tick();
    EXPECT_FLOAT_EQ(deviating.arena.objects.find(deviating.a.id())->object.position.frame.origin.x, 49.6f);
}

TEST(Crowd, JumpsOnALargeCorrectionUnderRemoteSnap4m) {
    Crowd retail({}, false);
    retail.arena.tick(15);
    retail.arena.send(retail.a, standing_at(54.6f, 50));
    retail.arena.tick(18);
    EXPECT_LT(origin_of(retail.a).x, 54.5);
    retail.arena.tick();
    EXPECT_NEAR(origin_of(retail.a).x, 54.6, 1e-3);

    Crowd deviating(rules_with("remote-snap-4m"), false);
    EXPECT_FLOAT_EQ(origin_of(deviating.a).x, 49.6f);
    deviating.arena.send(deviating.a, standing_at(52, 50));
    EXPECT_FLOAT_EQ(origin_of(deviating.a).x, 49.6f);
    deviating.arena.send(deviating.a, standing_at(54.6f, 50));
    EXPECT_FLOAT_EQ(origin_of(deviating.a).x, 54.6f);
    EXPECT_TRUE(deviating.a.following.interpolation.queue.empty());
}

TEST(Crowd, PlayersPassThroughEachOtherUnlessBothArePK) {
    for (const bool pk : {false, true}) {
        Arena arena;
        const WeenieFlags weenie = pk ? player_weenie | WeenieFlags{WeenieFlag::PK} : player_weenie;
        Body& a = arena.add_remote(standing_at(47, 50), weenie);
        arena.add_remote(standing_at(50, 50), weenie);
        arena.send(a, standing_at(49.6f, 50));
        arena.tick(10);
        EXPECT_NEAR(origin_of(a).x, pk ? 48.867 : 49.6, 1e-3);
    }
}

int tick_of_blip(int nodes) {
    Arena arena;
    Body& a = arena.add_remote(standing_at(49, 50));
    arena.add_remote(standing_at(50, 50));
    for (int node = 0; node < nodes; ++node) {
        arena.send(a, standing_at(52 + static_cast<float>(node), 50));
    }
    int tick = 0;
    for (; tick < 100 && !arena.saw(RemoteChange::Blipped); ++tick) {
        arena.tick();
    }
    EXPECT_NEAR(origin_of(a).x, 51 + nodes, 1e-3);
    return tick;
}

TEST(Interpolation, ABlockedBodyBlipsWhenItsQueueRunsOutOrAtTheFourthFailure) {
    EXPECT_EQ(tick_of_blip(1), 10);
    EXPECT_EQ(tick_of_blip(2), 15);
    EXPECT_EQ(tick_of_blip(6), 25);
}

TEST(Interpolation, TheQueueDropsNearDuplicatesAndHoldsTwenty) {
    Arena arena;
    Body& body = arena.add_remote(standing_at(10, 50));
    const std::vector<Position>& queue = body.following.interpolation.queue;
    arena.send(body, standing_at(12, 50));
    arena.send(body, standing_at(12.04f, 50));
    EXPECT_EQ(queue, std::vector{standing_at(12.04f, 50)});
    for (int x = 20; x < 45; ++x) {
        arena.send(body, standing_at(static_cast<float>(x), 50));
    }
    EXPECT_EQ(queue.size(), 20);
    EXPECT_EQ(queue.front().frame.origin.x, 25);

    arena.send(body, standing_at(10.04f, 50, 90));
    EXPECT_TRUE(queue.empty());
    EXPECT_NEAR(body.position.frame.get_heading(), 90, 1e-3);
}

TEST(Interpolation, ACorrectionBeyondTheBlipDistanceIsPlacedInTheNextTick) {
    Arena arena;
    Body& body = arena.add_remote(standing_at(10, 50));
    arena.send(body, standing_at(111, 50));
    EXPECT_EQ(origin_of(body).x, 10);
    arena.tick();
    EXPECT_EQ(origin_of(body).x, 111);

    body.position.cell = {0xA9B40100};
    EXPECT_EQ(blip_distance(body), 20);
    body.remote = false;
    EXPECT_EQ(blip_distance(body), 25);
}

TEST(Interpolation, TheWholeTurnComesInTheFirstTickUnlessTheHeadingIsKept) {
    for (const bool keep : {false, true}) {
        Arena arena;
        Body& body = arena.add_remote(standing_at(10, 50, 30));
        body.locomotion->my_run_rate = 2;
        handle_received_position(arena.stage(), body, {standing_at(15, 50, 200), true, {1}, keep});
        arena.tick();
        EXPECT_NEAR(body.position.frame.get_heading(), keep ? 30 : 200, 0.01);
        EXPECT_THAT(body.cached_velocity, is_near({16, 0, 0}));
    }
}

TEST(Receiving, StampsWrapRound) {
    EXPECT_TRUE(is_newer(1, 2));
    EXPECT_FALSE(is_newer(2, 2));
    EXPECT_TRUE(is_newer(0, 0x7FFF));
    EXPECT_FALSE(is_newer(0, 0x8000));
    EXPECT_TRUE(is_newer(0xFFFF, 0));
}

TEST(Receiving, EachRouteOfARemote) {
    Arena arena;
    Body& body = arena.add_remote(standing_at(10, 50));
    const auto route = [&](float x, bool contact, Stamps stamps) {
        handle_received_position(arena.stage(), body, {standing_at(x, 50), contact, stamps});
        return arena.events<RemoteChanged>().back().change;
    };
    EXPECT_EQ(route(11, true, {5, 0}), RemoteChange::Queued);
    EXPECT_EQ(route(12, true, {5, 0}), RemoteChange::IgnoredStale);
    EXPECT_EQ(route(13, false, {6, 0}), RemoteChange::IgnoredAirborne);
    EXPECT_EQ(origin_of(body).x, 10);
    EXPECT_EQ(route(14, false, {7, 1}), RemoteChange::Teleported);
    EXPECT_EQ(origin_of(body).x, 14);
    EXPECT_TRUE(body.following.interpolation.queue.empty());
    EXPECT_EQ(route(15, true, {8, 0}), RemoteChange::IgnoredStale);
    EXPECT_EQ(body.following.stamps, (Stamps{7, 1}));
    body.player_distance = 96;
    EXPECT_EQ(route(16, true, {8, 1}), RemoteChange::PlacedFarAway);
    EXPECT_EQ(origin_of(body).x, 16);
}

TEST(Receiving, TheLocalPlayerIsOnlyLeashedUnlessItIsForcedOrTeleported) {
    Arena arena;
    Body& player = arena.add_player(standing_at(10, 50, 30));
    arena.send(player, standing_at(14, 50));
    arena.tick(5);
    EXPECT_EQ(origin_of(player).x, 10);
    EXPECT_EQ(player.following.constraint, (ConstraintManager{4, 10, 50}));

    handle_received_position(arena.stage(), player, {standing_at(20, 50, 200), true, {1, 0, 1}});
    EXPECT_EQ(origin_of(player).x, 20);
    EXPECT_NEAR(player.position.frame.get_heading(), 30, 0.01);
    handle_received_position(arena.stage(), player, {standing_at(30, 50, 200), true, {2, 1, 1}});
    EXPECT_EQ(origin_of(player).x, 30);
    EXPECT_NEAR(player.position.frame.get_heading(), 200, 0.01);
}

TEST(Sticking, ClosesToTheGapFacesTheTargetAndLetsGoAfterASecond) {
    Arena arena;
    Body& attacker = arena.add_remote(standing_at(46, 50));
    const Body& target = arena.add_player(standing_at(50, 50));
    stick_to(arena.stage(), attacker, target.id());
    arena.tick();
    EXPECT_NEAR(origin_of(attacker).x, 46 + 20 / 30.0, 1e-4);
    EXPECT_NEAR(attacker.position.frame.get_heading(), 90, 0.01);
    arena.tick(28);
    EXPECT_NEAR(distance(attacker.position, target.position), 2 * target.radius + 0.3, 1e-3);
    EXPECT_TRUE(attacker.following.sticky.target);
    arena.tick(2);
    EXPECT_FALSE(attacker.following.sticky.target);
}

TEST(Sticking, BacksOffASmallOverlapAndPressesIntoADeepOne) {
    for (const auto& [gap, move] : {std::pair{-0.2f, -0.2f}, {-1.0f, 20 / 30.0f}}) {
        Arena arena;
        Body& attacker = arena.add_remote(standing_at(46, 50));
        Body& target = arena.add_player(standing_at(50, 50));
        target.radius = 4 - attacker.radius - 0.3f - gap;
        stick_to(arena.stage(), attacker, target.id());
        arena.tick();
        EXPECT_NEAR(origin_of(attacker).x, 46 + move, 1e-4);
    }
}

TEST(Sticking, NeverFailsAJudgement) {
    Crowd crowd;
    stick_to(crowd.arena.stage(), crowd.a, crowd.b->id());
    for (int tick = 0; tick < 29; ++tick) {
        crowd.arena.tick();
        ASSERT_FALSE(crowd.arena.saw(RemoteChange::JudgementFailed));
    }
}

TEST(Constraint, SlowsABodyBetweenItsLimitsAndStopsItAtTheLast) {
    Arena arena;
    Body& body = arena.add_remote(standing_at(50, 10));
    arena.send(body, body.position);
    hold_keys(arena.stage(), body, {Key::Forward, Key::Run});
    arena.tick(75);
    EXPECT_NEAR(origin_of(body).y, 20 - 0.567, 1e-2); // the ramp's loss
    body.following.constraint->travel = 30;
    arena.tick();
    EXPECT_NEAR(body.cached_velocity.y, 2, 1e-3);
    body.following.constraint->travel = 50;
    arena.tick();
    EXPECT_EQ(body.cached_velocity, zero_vector);
    EXPECT_TRUE(arena.saw(RemoteChange::Constrained));
}

} // namespace
} // namespace sweepscope::test

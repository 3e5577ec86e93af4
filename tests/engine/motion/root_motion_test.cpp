#include "core/engine/motion/controls.h"
#include "tests/engine/motion/arena.h"
#include "tests/support/made_up_motions.h"

namespace sweepscope::test {
namespace {

constexpr Keys running{Key::Run, Key::Forward};
constexpr Keys released{Key::Run};

std::shared_ptr<const World> world_with_motions(const std::function<void(dat::MemorySource&)>& change = {}) {
    TestWorld world;
    add_human_motions(world.records);
    if (change) {
        change(world.records);
    }
    return world.build();
}

/// A human that faces north. A run skill of 110 gives the rate 1.97580647, and 40 gives 1.4583334.
struct Runner {
    explicit Runner(DatId table, int skill = 110, std::shared_ptr<const World> world = world_with_motions())
        : arena({}, std::move(world)), body(arena.add_player(standing_at(10, 10), {.run = skill})) {
        body.locomotion = Locomotion{.skills = body.locomotion->skills, .motion_table = table};
    }

    /// Gives how far north of its start it then is.
    float hold(Keys keys, int ticks, double seconds = tick_seconds) {
        hold_keys(arena.stage(), body, keys);
        arena.tick(ticks, seconds);
        return origin_of(body).y - 10;
    }
    float radians_left() const { return glm::radians(-std::remainder(body.position.frame.get_heading(), 360.0f)); }

    Arena arena;
    Body& body;
};

/// With a table in the dats, and with the built-in one.
class RootMotion : public testing::TestWithParam<DatId> {};

INSTANTIATE_TEST_SUITE_P(Tables, RootMotion, testing::Values(human_motion_table, DatId{}));

TEST_P(RootMotion, ARunRampsUpAndCoasts) {
    Runner runner(GetParam());
    EXPECT_NEAR(runner.hold(running, 20, 0.0355), 5.03300, 5e-5);
    EXPECT_NEAR(runner.hold(released, 30), 5.82144, 5e-5);
    EXPECT_EQ(runner.body.locomotion->animator->table, GetParam());
}

TEST_P(RootMotion, ARunMovesByWholeSteps) {
    Runner runner(GetParam());
    EXPECT_NEAR(runner.hold(running, 21), 4.89967, 5e-5);
    EXPECT_NEAR(runner.hold(running, 1), 5.16633, 5e-5);
}

TEST_P(RootMotion, ATapPlaysBothLinksThrough) {
    Runner runner(GetParam());
    runner.hold(running, 1);
    EXPECT_NEAR(runner.hold(released, 40), 1.50904, 5e-5);
}

TEST_P(RootMotion, AFlickerOfTheKeyIsAsIfItWereHeld) {
    Runner runner(GetParam());
    runner.hold(running, 1);
    runner.hold(released, 1);
    EXPECT_NEAR(runner.hold(running, 18), 4.63300, 5e-5);
}

TEST_P(RootMotion, AStandingTurnGoesByWholeStepsEitherWay) {
    Runner runner(GetParam());
    runner.hold({Key::Run, Key::TurnLeft}, 20, 0.0357);
    EXPECT_NEAR(runner.radians_left(), 1.6, 5e-5);
    runner.hold({Key::Run, Key::TurnRight}, 20, 0.0357);
    EXPECT_NEAR(runner.radians_left(), 0, 5e-5);
}

TEST_P(RootMotion, ARunningTurnStepsBeforeItTurns) {
    Runner runner(GetParam(), 40);
    const float before = runner.hold(running, 30);
    EXPECT_NEAR(runner.hold(running | Keys{Key::TurnLeft}, 7, 0.035) - before, 1.39976, 5e-5);
    EXPECT_NEAR(10 - origin_of(runner.body).x, 0.36809, 5e-5);
    EXPECT_NEAR(runner.radians_left(), 0.56571, 5e-5);
}

TEST_P(RootMotion, ATurnOutlastsTheRunThatItWasPartOf) {
    Runner runner(GetParam());
    runner.hold({Key::Run, Key::TurnLeft}, 2);
    runner.hold(running | Keys{Key::TurnLeft}, 8);
    runner.hold({Key::Run, Key::TurnLeft}, 20);
    // A second at 2.25 rad/s, less part of a step of 0.05 for each of the three cycles that is cut.
    EXPECT_THAT(runner.radians_left(), testing::AllOf(testing::Gt(2.1), testing::Le(2.25)));
    const float turned = runner.radians_left();
    runner.hold(released, 20);
    EXPECT_EQ(runner.radians_left(), turned);
}

TEST_P(RootMotion, TheRampAndTheCoastAreReported) {
    Runner runner(GetParam());
    runner.hold(running, 2);
    EXPECT_FALSE(runner.arena.events<LinkPlayed>().at(0).coasting);
    runner.hold(running, 10);
    EXPECT_THAT(runner.arena.events<LinkPlayed>(), testing::IsEmpty());
    runner.hold(released, 2);
    EXPECT_TRUE(runner.arena.events<LinkPlayed>().at(0).coasting);
}

TEST(BuiltInMotions, WalkAt2Point6AndCoast41Centimetres) {
    Runner runner({});
    EXPECT_NEAR(runner.hold({Key::Forward}, 30), 2.6, 1e-4);
    EXPECT_NEAR(runner.hold({}, 30), 3.01, 1e-4);
    const float under_way = runner.hold({Key::Backward}, 30);
    EXPECT_NEAR(runner.hold({Key::Backward}, 60) - under_way, -2 * 1.69, 0.09);
}

TEST(BuiltInMotions, SidestepAtTheCommandsVelocityAndStopDead) {
    Runner runner({});
    runner.hold({Key::StepRight}, 60);
    const float x = origin_of(runner.body).x;
    EXPECT_NEAR(x - 10, 2 * 1.56, 0.05);
    runner.hold({}, 10);
    EXPECT_EQ(origin_of(runner.body).x, x);
}

TEST(BuiltInMotions, StandInForATableThatCannotRun) {
    Runner runner(human_motion_table, 110, world_with_motions([](dat::MemorySource& records) {
                      records.put(dat::MotionTable{.id = human_motion_table});
                  }));
    EXPECT_NEAR(runner.hold(running, 21), 4.89967, 5e-5);
}

TEST(BuiltInMotions, AKeyLetGoInTheAirLeavesNoCoastForTheLanding) {
    Runner runner({});
    runner.hold(running, 20);
    jump(runner.arena.stage(), runner.body, 1);
    runner.hold(released, 3);
    for (int tick = 0; tick < 90; ++tick) {
        runner.arena.tick();
        EXPECT_THAT(runner.arena.events<LinkPlayed>(), testing::IsEmpty());
    }
    EXPECT_TRUE(runner.body.is_standing());
}

TEST(DatMotions, AnAnimationThatIsEndlesslyFastIsRefused) {
    Runner runner(human_motion_table, 110, world_with_motions([](dat::MemorySource& records) {
                      auto table = *dat::load<dat::MotionTable>(records, human_motion_table);
                      table.cycles[0].anims[0].framerate = 1e30f;
                      records.put(table);
                  }));
    EXPECT_THAT([&] { runner.hold({}, 1); }, fails_with("Animation 0x03000101", "limit"));
}

} // namespace
} // namespace sweepscope::test

#include "core/engine/motion/controls.h"
#include "core/engine/motion/tethers.h"
#include "tests/engine/motion/arena.h"

namespace sweepscope::test {
namespace {

/// The commands' own speed, with no animation in between.
Vec3 ground_velocity(const Skills& skills, Keys keys, Rules rules = {}) {
    rules.constant_root_motion = true;
    Arena arena(rules);
    Body& body = arena.add_player(standing_at(2, 2), skills);
    hold_keys(arena.stage(), body, keys);
    arena.tick();
    EXPECT_EQ(body.velocity, zero_vector);
    return body.cached_velocity;
}

TEST(Rates, ALoadAboveTheFullOneSlows) {
    EXPECT_EQ(load_factor(0.99f), 1);
    EXPECT_EQ(load_factor(1.5f), 0.5f);
    EXPECT_EQ(load_factor(2.5f), 0);
}

TEST(Rates, RunningSpeedsBySkillAndBurden) {
    struct Row {
        int skill;
        float burden, rate, run, backward, sidestep;
    };
    for (const Row& row : std::initializer_list<Row>{{0, 0, 1, 4, 2.028f, 1.56f},
                                                     {100, 0, 1.91667f, 7.6667f, 3.887f, 2.99f},
                                                     {200, 0, 2.375f, 9.5f, 4.8165f, 3.705f},
                                                     {200, 1.5f, 1.6875f, 6.75f, 3.4223f, 2.6325f},
                                                     {200, 2, 1, 4, 2.028f, 1.56f},
                                                     {300, 0, 2.65f, 10.6f, 5.3742f, 3.75f},
                                                     {500, 0, 2.96429f, 11.8571f, 6.0116f, 3.75f},
                                                     {799, 0, 3.19945f, 12.7978f, 6.4885f, 3.75f},
                                                     {800, 0, 4.5f, 18, 9.126f, 3.75f},
                                                     {800, 3, 4.5f, 18, 9.126f, 3.75f},
                                                     {801, 0, 3.20055f, 12.8022f, 6.4907f, 3.75f}}) {
        SCOPED_TRACE(row.skill);
        const Skills skills{.run = row.skill, .burden = row.burden};
        EXPECT_NEAR(get_run_rate(skills, {}), row.rate, 1e-5);
        EXPECT_THAT(ground_velocity(skills, {Key::Run, Key::Forward}), is_near({0, row.run, 0}, 2e-4f));
        EXPECT_THAT(ground_velocity(skills, {Key::Run, Key::Backward}), is_near({0, -row.backward, 0}, 2e-4f));
        EXPECT_THAT(ground_velocity(skills, {Key::Run, Key::StepLeft}), is_near({-row.sidestep, 0, 0}, 2e-4f));
    }
    EXPECT_EQ(get_run_rate({.run = 800, .exhausted = true}, {}), 1);
}

TEST(Rates, WalkingIgnoresSkill) {
    EXPECT_THAT(ground_velocity({.run = 500}, {Key::Forward}), is_near({0, 3.12f, 0}));
    EXPECT_THAT(ground_velocity({.run = 500}, {Key::Backward}), is_near({0, -2.028f, 0}));
    EXPECT_THAT(ground_velocity({.run = 500}, {Key::StepRight}), is_near({1.56f, 0, 0}));
}

TEST(Rates, TheGroundWalkIsAParameterButTakeOffIsNot) {
    const Skills measured{.walk_speed = 2.602f};
    EXPECT_THAT(ground_velocity(measured, {Key::Forward}), is_near({0, 2.602f, 0}));
    EXPECT_THAT(get_state_velocity({{Key::Forward}, measured}, {}), is_near({0, 3.12f, 0}));
}

TEST(Rates, ADiagonalIsLimitedOnlyAtTakeOff) {
    const Keys keys{Key::Run, Key::Forward, Key::StepRight};
    EXPECT_THAT(ground_velocity({.run = 200}, keys), is_near({3.705f, 9.5f, 0}));
    EXPECT_THAT(get_state_velocity({keys, Skills{.run = 200}}, {}), is_near({3.4518f, 8.8507f, 0}, 1e-4f));
}

TEST(Rates, Turning) {
    for (const auto& [keys, heading] :
         {std::pair{Keys{Key::TurnRight}, 85.9}, {Keys{Key::TurnLeft, Key::Run}, 360 - 128.9}}) {
        Arena arena(rules_with("constant-root-motion"));
        Body& body = arena.add_player(standing_at(50, 50));
        hold_keys(arena.stage(), body, keys);
        arena.tick(30);
        EXPECT_NEAR(body.position.frame.get_heading(), heading, 0.05);
    }
}

TEST(Rates, Switches) {
    const Keys run{Key::Run, Key::Forward};
    EXPECT_NEAR(ground_velocity({.run = 200}, run, rules_with("run-rate-ignored")).y, 4, 1e-3);
    EXPECT_NEAR(ground_velocity({.run = 801}, run, rules_with("run-rate-capped")).y, 18, 1e-3);
    EXPECT_NEAR(ground_velocity({.run = 799}, run, rules_with("run-rate-capped")).y, 12.798, 1e-3);

    Rules both = rules_with("run-rate-ignored");
    both.run_rate_capped = true;
    EXPECT_NEAR(ground_velocity({.run = 801}, run, both).y, 4, 1e-3);
    EXPECT_EQ(run_rate({.my_run_rate = 2}, {}), 2);
    EXPECT_EQ(run_rate({.my_run_rate = 2}, both), 1);
}

TEST(Jump, HeightsAndSpeeds) {
    struct Row {
        int skill;
        float extent, burden, height, speed, air_time;
    };
    for (const Row& row : std::initializer_list<Row>{{0, 1, 0, 0.35f, 2.6192f, 0.535f},
                                                     {100, 0.001f, 0, 0.35f, 2.6192f, 0.535f},
                                                     {100, 0.5f, 0, 0.8179f, 4.0037f, 0.817f},
                                                     {100, 1, 0, 1.6357f, 5.6622f, 1.156f},
                                                     {200, 1, 0, 3.01f, 7.6809f, 1.568f},
                                                     {300, 1, 0, 4.2125f, 9.0865f, 1.854f},
                                                     {300, 1, 1.5f, 2.1062f, 6.4251f, 1.311f},
                                                     {500, 1, 0, 6.2167f, 11.0384f, 2.253f}}) {
        SCOPED_TRACE(row.skill);
        Arena arena;
        Body& body = arena.add_player(standing_at(50, 50), {.jump = row.skill, .burden = row.burden});
        ASSERT_TRUE(jump(arena.stage(), body, row.extent));
        EXPECT_NEAR(arena.events<Jumped>().at(0).height, row.height, 1e-4);
        EXPECT_NEAR(body.velocity.z, row.speed, 1e-4);
        EXPECT_NEAR(2 * body.velocity.z / -body.acceleration.z, row.air_time, 1e-3);
    }
}

TEST(Jump, IsHigherUnderJumpBaseUnscaled) {
    const Rules rules = rules_with("jump-base-unscaled");
    EXPECT_NEAR(get_jump_height({.jump = 100}, 0.5f, rules), 0.843, 1e-3);
    EXPECT_NEAR(get_jump_v_z({.skills = Skills{.jump = 100}, .jump_extent = 0.5f}, rules), 4.064, 1e-3);
}

TEST(Jump, CostsStamina) {
    EXPECT_EQ(jump_stamina_cost(0, 1), 6);
    EXPECT_EQ(jump_stamina_cost(1, 0.3f), 6);
}

struct Arc {
    float peak = 0;
    int peak_tick = 0;
    int landing_tick = 0;
    int zeroed = 0;
};

Arc fly(Arena& arena, const Body& body) {
    const float ground = origin_of(body).z;
    Arc arc;
    do {
        arena.tick();
        ++arc.landing_tick;
        if (origin_of(body).z - ground > arc.peak) {
            arc.peak = origin_of(body).z - ground;
            arc.peak_tick = arc.landing_tick;
        }
        arc.zeroed += static_cast<int>(
            std::ranges::count(arena.events<VelocityChanged>(), VelocityCause::TooSlow, &VelocityChanged::cause));
    } while (!body.has(TransientFlag::Contact) && arc.landing_tick < 200);
    return arc;
}

TEST(Jump, FromAStandstillPeaksInTick17AndLandsInTick35) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50), {.jump = 100});
    jump(arena.stage(), body, 1);
    const Arc arc = fly(arena, body);
    EXPECT_NEAR(arc.peak, 1.6351, 1e-4);
    EXPECT_EQ(arc.peak_tick, 17);
    EXPECT_EQ(arc.landing_tick, 35);
    EXPECT_EQ(arc.zeroed, 1);
}

TEST(Jump, ARunningOneKeepsItsSpeedAndCannotBeSteered) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50), {.run = 200});
    hold_keys(arena.stage(), body, {Key::Run, Key::Forward});
    jump(arena.stage(), body, 1);
    hold_keys(arena.stage(), body, {Key::StepLeft, Key::TurnRight});
    EXPECT_EQ(fly(arena, body).zeroed, 0);
    EXPECT_THAT(horizontal(body.velocity), is_near({0, 9.5f, 0}));
    EXPECT_NEAR(origin_of(body).x, 50, 1e-4);
    EXPECT_GT(body.position.frame.get_heading(), 90);
}

TEST(Jump, TheSameVelocityAloneGoesHigher) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50));
    set_velocity(body, {0, 0, 5.6622f}, arena.now);
    const Arc arc = fly(arena, body);
    EXPECT_NEAR(arc.peak, 1.8239, 1e-4);
    EXPECT_EQ(arc.peak_tick, 18);
}

TEST(Jump, ChargesWhileTheKeyIsHeld) {
    const auto extent_after = [](int ticks, const Skills& skills) {
        Arena arena;
        Body& body = arena.add_player(standing_at(50, 50), skills);
        hold_keys(arena.stage(), body, {Key::Jump});
        arena.tick(ticks);
        hold_keys(arena.stage(), body, {});
        return arena.events<Jumped>().at(0).extent;
    };
    EXPECT_FLOAT_EQ(extent_after(0, {}), 0.001f);
    EXPECT_FLOAT_EQ(extent_after(15, {}), 0.5f);
    EXPECT_FLOAT_EQ(extent_after(12, {.dual_wield = true}), 0.5f);
    EXPECT_FLOAT_EQ(extent_after(45, {}), 1);
}

TEST(Jump, AStandingLongJumpMovesOnlyAtTakeOff) {
    Arena arena;
    Body& body = arena.add_player(standing_at(50, 50, 90));
    hold_keys(arena.stage(), body, {Key::Jump});
    hold_keys(arena.stage(), body, {Key::Jump, Key::Forward});
    arena.tick(30);
    EXPECT_EQ(origin_of(body).x, 50);
    hold_keys(arena.stage(), body, {Key::Forward});
    EXPECT_THAT(body.velocity, is_near({3.12f, 0, 5.6622f}));
}

TEST(Jump, IsRefusedWithAReason) {
    const auto refusal = [](const Skills& skills, const std::function<void(Arena&, Body&)>& prepare) {
        Arena arena;
        Body& body = arena.add_player(standing_at(50, 50), skills);
        prepare(arena, body);
        EXPECT_FALSE(jump(arena.stage(), body, 1));
        return arena.events<JumpRefused>().at(0).reason;
    };
    const auto as_it_is = [](Arena&, Body&) {};
    EXPECT_EQ(refusal({.burden = 2}, as_it_is), JumpRefusal::Overburdened);
    EXPECT_EQ(refusal({.crouched = true}, as_it_is), JumpRefusal::Posture);
    EXPECT_EQ(refusal({}, [](Arena& arena, Body& body) { jump(arena.stage(), body, 1); }), JumpRefusal::Airborne);
    EXPECT_EQ(refusal({}, [](Arena&, Body& body) { constrain_to(body, standing_at(96, 50)); }),
              JumpRefusal::Constrained);
    EXPECT_EQ(refusal({}, [](Arena&, Body& body) { body.locomotion.reset(); }), JumpRefusal::NoLocomotion);
    const auto on_a_cliff = [](Arena&, Body& body) {
        body.contact.plane.normal = {0.8f, 0, 0.6f};
        body.transient.clear(TransientFlag::OnWalkable);
    };
    EXPECT_EQ(refusal({}, on_a_cliff), JumpRefusal::TooSteep);
}

TEST(LeavingTheGround, WalkingOffALedgeTurnsRootMotionIntoVelocity) {
    TestWorld world;
    world.add_static(world.add_gfx_obj(box_polygons({{-2, -2, 0}, {2, 2, 4}}), true), Frame({60, 60, 0}));
    Arena arena({}, world.build());
    Body& body = arena.add_player(TestWorld::outdoors({60, 61, 4.01f}));
    body.mover.state.clear(PhysicsFlag::EdgeSlide);
    hold_keys(arena.stage(), body, {Key::Forward});
    for (int tick = 0; tick < 30 && body.is_standing(); ++tick) {
        arena.tick();
    }
    EXPECT_THAT(arena.events<VelocityChanged>().at(0).after, is_near({0, 3.12f, 0}));
}

} // namespace
} // namespace sweepscope::test

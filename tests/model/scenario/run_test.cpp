#include "core/model/scenario/edits.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/model/scenario/random_scenario.h"
#include "tests/support/matchers.h"

namespace sweepscope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr ObjectId the_player{0x50000001};
constexpr ObjectId the_door{0x80000001};

class RandomRun : public testing::TestWithParam<std::uint32_t> {};

TEST_P(RandomRun, ResumedFromAnyCheckpointIsTheSameAsStraightThrough) {
    const auto run = run_on_demo(random_scenario(GetParam()));
    ASSERT_EQ(run.error(), "");
    Simulation straight(*run.opened_world(), run.scenario());
    State state = straight.start();
    for (; state.tick < run.last_tick(); straight.step(state)) {
        // Restoring is tried at every tick, and the run's own checkpoints at some.
        State restored = straight.restore(snapshot(state));
        ASSERT_TRUE(std::ranges::equal(restored.objects.shadows(), state.objects.shadows())) << state.tick;
        ASSERT_EQ(*restored.objects.find(the_door)->object.pose, *state.objects.find(the_door)->object.pose);
        if (state.tick % 8 == 0 || state.tick % 32 == 31) {
            ASSERT_TRUE(run.state_at(state.tick) == state) << state.tick;
        }
    }
    EXPECT_TRUE(run.state_at(run.last_tick()) == state);
}

TEST_P(RandomRun, SavingAndLoadingChangesNothing) {
    const Scenario scenario = random_scenario(GetParam());
    const std::string text = scenario_text(scenario, "a.sweep");
    const Scenario loaded = parse_scenario(text, "a.sweep");
    EXPECT_TRUE(loaded == scenario);
    EXPECT_EQ(scenario_text(loaded, "a.sweep"), text);
}

TEST_P(RandomRun, ASliceThatIsSavedAndLoadedStepsAsTheOriginalDid) {
    const auto run = run_on_demo(random_scenario(GetParam()));
    const auto first = static_cast<Tick>(GetParam() * 7 % 80);
    const Scenario sliced = slice(run, first, first + 20);
    const Scenario loaded = parse_scenario(scenario_text(sliced, {}), {});
    EXPECT_TRUE(loaded == sliced);

    const auto resumed = run_on_demo(loaded);
    EXPECT_EQ(first_difference(run, resumed, first, first + 20), "");
    EXPECT_TRUE(resumed.state_at(first + 20) == run.state_at(first + 20));
}

TEST_P(RandomRun, OneThatSharesAnEarlierRunIsTheSameAsAFreshOne) {
    Scenario scenario = random_scenario(GetParam());
    const auto previous = run_on_demo(scenario);
    const auto edited = static_cast<Tick>(29 + GetParam() * 17 % 72);
    add_input(scenario, {edited, the_player, input::Face{12}});
    scenario.ticks = GetParam() % 3 == 0 ? 63 : 130;

    const auto shared = run_on_demo(scenario, &previous);
    const auto fresh = run_on_demo(scenario);
    EXPECT_EQ(first_difference(fresh, shared, 0, scenario.ticks), "");
    EXPECT_EQ(fresh.marks(0, scenario.ticks), shared.marks(0, scenario.ticks));
    EXPECT_TRUE(fresh.state_at(scenario.ticks) == shared.state_at(scenario.ticks));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomRun, testing::Range(0U, 12U));

Scenario door_example() {
    return load_scenario(example_path("cottage-door"));
}

TEST(Runs, AppendingATickRunsOnlyTheLastChunk) {
    Scenario scenario = door_example();
    const auto before = run_on_demo(scenario);
    ++scenario.ticks;
    Progress progress;
    const sweepscope::Run after(before.opened_world(), scenario, &before, &progress);
    EXPECT_LE(progress.done(), sweepscope::Run::checkpoint_interval);
    EXPECT_EQ(&after.sample(0, 50), &before.sample(0, 50));
}

TEST(Runs, CanBeCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(sweepscope::Run(open_world({}), door_example(), nullptr, &progress), Cancelled);
}

TEST(Runs, MarkCollisionsDoorsCellsAndFailures) {
    Scenario scenario = door_example();
    scenario.expectations.push_back({the_player, 20, 20, expect::InContact{false}});
    const std::vector<Mark> marks = run_on_demo(scenario).marks(0, 100);
    EXPECT_THAT(marks, ElementsAre(Mark{20, MarkKind::FailedExpectation, the_player},
                                   Mark{36, MarkKind::Collision, the_player, the_door},
                                   Mark{60, MarkKind::DoorOpens, the_door}, Mark{60, MarkKind::DoorEthereal, the_door},
                                   testing::Field(&Mark::cell, CellId{0x40400100}),
                                   testing::Field(&Mark::cell, CellId{0x40400101})));
}

TEST(Runs, ADoorThatIsHeldIsMarkedOnce) {
    Scenario scenario = door_example();
    add_input(scenario, {83, the_door, input::MoveDoor{false}});
    const std::vector<Mark> marks = run_on_demo(scenario).marks(70, 110);
    EXPECT_THAT(marks, Contains(Mark{83, MarkKind::DoorHeld, the_door, the_player}));
    EXPECT_EQ(std::ranges::count(marks, MarkKind::DoorHeld, &Mark::kind), 1);
    EXPECT_EQ(std::ranges::count(marks, MarkKind::DoorSolid, &Mark::kind), 1);
}

TEST(Runs, AReplayAnnouncesOnlyItsOwnTicks) {
    struct Listener : TickObserver {
        std::vector<Tick> ticks;
        std::vector<Purpose> purposes;
        void tick_began(Tick tick) override { ticks.push_back(tick); }
        void sweep_ended(const SweepStart& start, const SweepResult& /*result*/) override {
            purposes.push_back(start.purpose);
        }
        bool tick_ended(const State& state) override { return state.tick != 33; }
    };
    const auto run = run_on_demo(door_example());
    Listener entry;
    run.replay(0, 1, entry);
    EXPECT_THAT(entry.purposes, ElementsAre(Purpose::EnterWorld, Purpose::Move));
    Listener stopping;
    EXPECT_EQ(run.replay(31, 90, stopping).tick, 33);
    EXPECT_THAT(stopping.ticks, ElementsAre(31, 32, 33));
}

TEST(Runs, AtSixtyTicksASecondPhysicsRunsInEveryOther) {
    Scenario scenario = door_example();
    const auto slow = run_on_demo(scenario);
    scenario.tick_rate = 60;
    const auto fast = run_on_demo(scenario);
    EXPECT_EQ(fast.sample(0, 20).origin, slow.sample(0, 10).origin);
    EXPECT_EQ(fast.sample(0, 21).origin, slow.sample(0, 10).origin);
}

TEST(Runs, MeasureWhatThePlotsShow) {
    const auto run = run_on_demo(load_scenario(example_path("cellar-ramp")));
    const Sample& on_ramp = run.sample(0, 30);
    EXPECT_NEAR(measure(on_ramp, Measure::ContactSlope).value(), 46, 0.1);
    EXPECT_EQ(measure(on_ramp, Measure::Height), on_ramp.origin.z);
    EXPECT_EQ(measure(on_ramp, Measure::SubSteps), 1);
    EXPECT_GT(measure(on_ramp, Measure::PolygonTests), 0);
    EXPECT_EQ(measure(on_ramp, Measure::NearestMover), std::nullopt);
}

TEST(Runs, ASweepOverItsBudgetEndsTheRunAndKeepsTheTicksBefore) {
    Scenario scenario = door_example();
    scenario.probes.push_back({{0x60000001}, "", SweepProbe{{human_mover(), scenario.movers[0].position}}, 32});
    std::get<SweepProbe>(scenario.probes[0].kind).request.to = {{0x4040001D}, Frame({1e6f, 0, 0})};
    const auto run = run_on_demo(scenario);
    EXPECT_THAT(run.error(), HasSubstr("tick 32, 0x60000001"));
    EXPECT_EQ(run.last_tick(), 31);
    EXPECT_FALSE(run.passed());
    EXPECT_EQ(run.state_at(99).tick, 31);
}

TEST(Runs, AMoverThatDoesNotFitIsForcedWithAWarning) {
    Scenario scenario = door_example();
    scenario.movers[0].position = {{0x40400105}, Frame({86, 112, 91})};
    scenario.movers[0].scale = 4;
    const auto run = run_on_demo(scenario);
    EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("does not fit")));
    EXPECT_EQ(run.sample(0, 0).origin, Vec3(86, 112, 91));
}

TEST(Runs, PlainSpheresAndTheBuiltInHumanHaveJustTheStateGiven) {
    const auto empty = open_world(embedded_source(nullptr));
    EXPECT_EQ(make_object(*empty->world, ScenarioMover{the_player}).state, default_physics_state);
    const ScenarioMover ball{.id = the_player, .setup = {}, .spheres = {{zero_vector, 1}}};
    EXPECT_EQ(make_object(*empty->world, ball).state, default_physics_state);
}

TEST(Runs, RefuseWhatCannotBeUsedWithItsJsonPath) {
    const auto running = [](const std::function<void(Scenario&)>& spoil) {
        return [spoil] {
            Scenario scenario = door_example();
            spoil(scenario);
            run_on_demo(scenario);
        };
    };
    EXPECT_THAT(running([](Scenario& s) { s.movers[0].setup = {0x02009999}; }),
                fails_with("$.movers[0].setup", "0x02009999"));
    EXPECT_THAT(running([](Scenario& s) { s.spawns[0].setup = {0x02009999}; }),
                fails_with("$.spawns[0].setup", "0x02009999"));
    EXPECT_THAT(running([](Scenario& s) { s.movers[0].setup = {}; }), fails_with("$.movers[0].spheres"));
    EXPECT_THAT(running([](Scenario& s) { s.movers[0].position.cell = {0x40400999}; }),
                fails_with("$.movers[0].position.cell"));
    EXPECT_THAT(running([](Scenario& s) { s.movers[0].id = the_door; }), fails_with("$.movers[0].id", "in use"));
    EXPECT_THAT(running([](Scenario& s) { s.inputs[0].actor = the_door; }),
                fails_with("$.inputs[0].actor", "no mover"));
    EXPECT_THAT(running([](Scenario& s) { s.spawns.clear(); }), fails_with("$.inputs[2].actor", "no spawn"));
    EXPECT_THAT(running([](Scenario& s) { s.probes = {{{9}, "", ChaseCamera{{7}}}}; }),
                fails_with("$.probes[0].mover"));
    EXPECT_THAT(running([](Scenario& s) { s.ticks = tick_limit + 1; }), fails_with("$.ticks"));
    EXPECT_THAT(running([](Scenario& s) { s.start.emplace().doors = {{{7}}}; }), fails_with("$.start.doors[0].id"));
}

TEST(Runs, GiveEachMoverItsNearestNeighbourAndItsOverlaps) {
    Scenario scenario;
    for (std::uint32_t i = 1; i <= 40; ++i) {
        const Vec3 spot(49 + static_cast<float>(i * 37 % 100) / 8, 49 + static_cast<float>(i * i % 23) / 2, 94);
        scenario.movers.push_back({.id = {i}, .position = {{0x40400013}, Frame(spot)}, .entry = EntryMode::Forced});
    }
    const auto run = run_on_demo(scenario);
    for (std::size_t track = 0; track < scenario.movers.size(); ++track) {
        float nearest = INFINITY;
        for (const ScenarioMover& other : scenario.movers) {
            const float apart = distance(scenario.movers[track].position, other.position);
            nearest = apart > 0 ? std::min(nearest, apart) : nearest;
        }
        EXPECT_EQ(run.sample(track, 0).nearest, nearest);
        EXPECT_EQ(run.sample(track, 0).has(SampleFlag::Overlapping), nearest < 0.95f) << nearest;
    }
}

} // namespace
} // namespace sweepscope::test

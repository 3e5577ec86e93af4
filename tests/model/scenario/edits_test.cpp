#include "core/model/scenario/edits.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/model/scenario/random_scenario.h"
#include "tests/support/made_up_scene.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr ObjectId edited_player{0x50000001};

Scenario lone_player(const Position& position = {{0x4040002C}, Frame({132, 84, 94.005f})}) {
    return {.world = {.scene = "doors-closed"}, .movers = {{.id = edited_player, .position = position}}};
}

TEST(Driving, RecordsOnlyChangesAndDropsWhatCameLater) {
    Scenario scenario = lone_player();
    for (Tick tick = 1; tick <= 20; ++tick) {
        drive(scenario, edited_player, tick, tick <= 10 ? Keys{Key::Forward} : Keys{});
    }
    const Input forward{1, edited_player, input::Hold{{Key::Forward}}};
    EXPECT_THAT(scenario.inputs, ElementsAre(forward, Input{11, edited_player, input::Hold{}}));
    EXPECT_EQ(scenario.ticks, 20);

    drive(scenario, edited_player, 5, {Key::TurnLeft});
    EXPECT_THAT(scenario.inputs, ElementsAre(forward, Input{5, edited_player, input::Hold{{Key::TurnLeft}}}));
}

TEST(Surrounding, PacksCreaturesRoundTheMoverOutdoorsAndInARoom) {
    for (Scenario scenario : {lone_player(), lone_player({{0x40400101}, Frame({83, 108.2f, 94.005f})})}) {
        ASSERT_EQ(surround(scenario, run_on_demo(scenario), edited_player, 0, 6).size(), 6);
        scenario.expectations = {{{}, {}, {}, expect::Apart{{}, {0.955f, {}}}},
                                 {{}, 60, {}, expect::InContact{}},
                                 {edited_player, 60, {}, expect::Apart{{}, {{}, 2}}}};
        const auto run = run_on_demo(scenario);
        EXPECT_THAT(run.warnings(), IsEmpty());
        EXPECT_TRUE(run.passed()) << run.failures().at(0).expected << ": " << run.failures().at(0).actual;
        for (std::size_t track = 1; track < run.tracks().size(); ++track) {
            EXPECT_EQ(run.sample(track, 0).cell.is_indoors(), scenario.movers[0].position.cell.is_indoors());
        }
    }
}

TEST(ExpectThis, GivesExpectationsThatPassUntilTheOutcomeChanges) {
    Scenario scenario = random_scenario(2);
    const auto run = run_on_demo(scenario);
    for (const Track& track : run.tracks()) {
        for (const Tick tick : {0, 33, 70}) {
            std::ranges::copy(expect_this(run, track.id, tick), std::back_inserter(scenario.expectations));
        }
    }
    EXPECT_GT(scenario.expectations.size(), 60);
    EXPECT_TRUE(run_on_demo(scenario).passed());
    scenario.inputs.clear();
    EXPECT_FALSE(run_on_demo(scenario).passed());
}

TEST(RemovingAnActor, LeavesAScenarioThatRuns) {
    const auto run = run_on_demo(random_scenario(4));
    for (const std::uint32_t id : {0x50000001U, 0x80001001U, 0x80000001U, 0x60000001U}) {
        Scenario sliced = slice(run, 60, 65);
        remove_actor(sliced, {id});
        const auto without = run_on_demo(sliced);
        EXPECT_EQ(without.last_tick(), 65);
        EXPECT_FALSE(without.find_track({id}));
        EXPECT_FALSE(without.state_at(65).objects.find({id}));
    }
}

TEST(Spawns, OfTheSceneCanBeReplacedInPlaceOrRemoved) {
    Scenario scenario{.world = {.scene = "doors-closed"}};
    const auto world = open_world(scenario.world);
    scenario.spawns = {{world->spawns->scene_spawns()[1]}};
    scenario.spawns[0].scale = 2;
    remove_actor(scenario, {0x80000001});

    const std::vector<ScenarioSpawn> spawns = gather_spawns(*world, scenario).spawns;
    ASSERT_EQ(spawns.size(), 3);
    EXPECT_TRUE(spawns[0] == scenario.spawns[0]);
    EXPECT_THAT(*world->scenes, testing::Contains(testing::Field(&formats::Scene::name, "swing-door")));
}

TEST(Slices, KeepTheExpectationsInRangeAndStillShowTheBug) {
    const auto run = run_on_demo(load_scenario(example_path("cottage-door")));
    Scenario sliced = slice(run, 30, 45);
    EXPECT_EQ(sliced.first_tick(), 29);
    EXPECT_EQ(sliced.expectations.size(), 2);
    EXPECT_TRUE(run_on_demo(sliced).passed());
    sliced.rules.door_bounding_cylinder = true;
    EXPECT_FALSE(run_on_demo(sliced).passed());
}

TEST(Surrounding, TakesNoIdThatTheSceneUses) {
    const ObjectId taken = unused_id({}, IdRange::Object);
    const Spawn human{.id = taken, .setup = human_setup, .position = {{0x40400001}, Frame({5, 5, 94})}};
    Scenario scenario = lone_player();
    const sweepscope::Run run(with_scene_of(*open_world({}), {human}), scenario);
    EXPECT_THAT(surround(scenario, run, edited_player, 0, 3), testing::Not(testing::Contains(taken)));
}

} // namespace
} // namespace sweepscope::test

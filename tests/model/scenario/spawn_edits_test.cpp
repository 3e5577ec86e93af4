#include "core/base/files.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/request_runner.h"
#include "core/model/scenario/scenario_file.h"
#include "core/model/scenario/spawn_edits.h"
#include "tests/support/matchers.h"
#include "tests/support/world_sql.h"

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

constexpr ObjectId hamlet_rat{0x74040003};

sweepscope::Run run_opening(const Scenario& scenario) {
    return {open_world(scenario.world), scenario};
}

TEST(SpawnEdits, ACopyTakesNoGuidOfASpawnThatCouldNotBePlaced) {
    Scenario scenario{.world = {.sql = {content_sample("hamlet")}}};
    const sweepscope::Run run = run_opening(scenario);
    ASSERT_EQ(run.cast().find_spawn(hamlet_rat), nullptr);
    EXPECT_EQ(duplicate_actor(scenario, run, {0x74040001}), ObjectId{0x7404000B});
    EXPECT_EQ(add_instance(scenario, run, 90004, {{0x4040001D}, Frame({83, 100, 94})}), ObjectId{0x7404000C});
    const auto edits = instance_edits(*run.opened_world()->database, scenario.spawns, {});
    EXPECT_FALSE(edits.at(0).before);
    EXPECT_EQ(edits.at(0).after->wcid, 90002);
    EXPECT_EQ(edits.at(1).after->wcid, 90004);
}

TEST(SpawnEdits, OneWithNoRoomOrNoWeenieCanBeMovedAnywhere) {
    Scenario scenario{.world = {.sql = {content_sample("hamlet")}}};
    const sweepscope::Run run = run_opening(scenario);
    const Position nowhere{{0x40400FFF}, Frame({1, 2, 3})};
    for (const ObjectId guid : {hamlet_rat, {0x74040008}}) {
        move_anchor(scenario, run, anchors_of(scenario, run, guid).at(0), nowhere);
        EXPECT_EQ(edited_database(*run_opening(scenario).opened_world(), scenario)->instance(guid)->cell, nowhere.cell);
    }
}

TEST(StandIns, ABoxAndLevelGroundAreSolidAndSaidToBeApproximate) {
    const ScratchFolder folder;
    const std::string sql =
        weenie_sql(2, "Door", 19, 0x020019FF) + instance_sql(0x7A9B4000, 2, 0xA9B40001, "10, 12, 94");
    const Scenario stated{
        .world = {.sql = {folder.write("a.sql", sql)},
                  .boxes = {parse_stand_in_box("0x020019FF = 2 x 0.4 x 2.5"), parse_stand_in_box("0x02000005=9x9x9")},
                  .ground = {parse_stand_in_ground("A9B4=94"), parse_stand_in_ground("0x4040=0")}}};
    const Scenario scenario = load_scenario(folder.write("a.sweep", scenario_text(stated, folder.path() / "a.sweep")));
    const auto world = open_world(scenario.world);
    EXPECT_THAT(world->assumptions, testing::ElementsAre(HasSubstr("0x020019FF"), HasSubstr("Level ground at 94 m")));

    RequestRunner runner(world, {});
    const Position from{{0xA9B40001}, Frame({10, 10, 94.005f})};
    const SweepRequest walk =
        standing_request(runner.sweeper(), {}, human_mover(), from, {from.cell, Frame({10, 13, 94.005f})});
    EXPECT_TRUE(walk.contact);
    const SweepResult& result = runner.run(walk, {});
    EXPECT_THAT(result.collisions.collide_objects, testing::ElementsAre(ObjectId{0x7A9B4000}));
    EXPECT_LT(result.position.frame.origin.y, 11.8f - 0.47f);
    EXPECT_THAT(runner.lacks(walk, {}), testing::IsEmpty());
    EXPECT_THAT([] { parse_stand_in_box("0x020019FF=2x3"); }, fails_with("such as"));
}

TEST(Databases, AScenarioThatNamesOneDoesNotConnectToIt) {
    const ScratchFolder folder;
    Scenario stated;
    use_database(stated.world,
                 {{.user = "ace", .host = "localhost", .socket = to_utf8(folder.path() / "none")}, "secret"});
    const std::string text = scenario_text(stated, folder.path() / "a.sweep");
    EXPECT_THAT(text, testing::Not(HasSubstr("secret")));
    const Scenario scenario = load_scenario(folder.write("a.sweep", text));
    EXPECT_EQ(scenario.world.sql, stated.world.sql);
    EXPECT_THAT(run_opening(scenario).cast().lacks.at(0).message, HasSubstr("is not connected to until you ask"));
}

} // namespace
} // namespace sweepscope::test

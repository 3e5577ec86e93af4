#include "core/base/files.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

auto parsing(std::string_view members) {
    return [text = fmt::format(R"({{"format": "sweepscope-scenario", "version": 1, "ticks": 1, {}}})", members)] {
        parse_scenario(text, "bad.sweep");
    };
}

TEST(ScenarioFile, TheSampleOfVersion1LoadsAndPasses) {
    const std::filesystem::path path = source_directory() / "tests/model/scenario/samples/version-1.sweep";
    const Scenario scenario = load_scenario(path);
    EXPECT_EQ(scenario.movers.at(2).setup, DatId{});
    EXPECT_EQ(scenario.breakpoints.at(1).call, Call::StepUp);
    const auto run = run_scenario(scenario);
    for (const Failure& failure : run.failures()) {
        ADD_FAILURE() << failure.expected << ": " << failure.actual << " at tick " << failure.tick;
    }
    EXPECT_EQ(run.last_tick(), 40);
    EXPECT_TRUE(parse_scenario(scenario_text(scenario, path), path) == scenario);
}

// The released program exported this fixture, and gave these numbers for its last tick.
TEST(ScenarioFile, AFixtureOfVersion1ReplaysBitForBitAndSurvivesSaving) {
    const std::filesystem::path path = source_directory() / "tests/model/scenario/samples/fixture-version-1.sweep";
    const Scenario opened = load_scenario(path);
    EXPECT_TRUE(opened.rules.constant_root_motion);
    const std::string saved = scenario_text(opened, path);
    EXPECT_THAT(saved, testing::AllOf(HasSubstr(R"("version": 2)"), HasSubstr("constant-root-motion")));
    for (const Scenario& scenario : {opened, parse_scenario(saved, path)}) {
        const auto run = run_scenario(scenario);
        EXPECT_TRUE(run.passed());
        EXPECT_EQ(run.sample(0, 110).origin, Vec3(76.362465f, 79.5583f, 94.005005f));
        EXPECT_EQ(run.sample(0, 110).rotation, Quat(0.9169622f, 0, 0, -0.3989743f));
    }
}

TEST(ScenarioFile, TheSampleOfVersion2GoesOnFromTheMiddleOfAnAnimation) {
    const Scenario scenario =
        load_scenario(source_directory() / "tests/model/scenario/samples/fixture-version-2.sweep");
    EXPECT_EQ(scenario.rules, Rules{});
    EXPECT_TRUE(scenario.start->bodies.at(0).locomotion->animator->state.sequence.has_links());
    EXPECT_TRUE(run_scenario(scenario).passed());
}

TEST(ScenarioFile, ErrorsGiveTheFileThePathAndTheCause) {
    constexpr std::string_view mover = R"("id": 1, "position": "0x40400101 [1 2 3]")";
    EXPECT_THAT(parsing(R"("mover": [])"), fails_with("bad.sweep: $.mover", "unknown key", "movers"));
    EXPECT_THAT(parsing(R"("movers": {})"), fails_with("$.movers", "expected an array"));
    EXPECT_THAT(parsing(R"("movers": [{"id": 1}])"), fails_with("$.movers[0]", "\"position\" is missing"));
    EXPECT_THAT(parsing(fmt::format(R"("movers": [{{{}, "scale": "big"}}])", mover)),
                fails_with("$.movers[0].scale", "a number"));
    EXPECT_THAT(parsing(fmt::format(R"("movers": [{{{}, "scale": 0}}])", mover)),
                fails_with("$.movers[0].scale", "from 0.001"));
    EXPECT_THAT(parsing(fmt::format(R"("movers": [{{{}, "state": ["Gravty"]}}])", mover)),
                fails_with("$.movers[0].state[0]", "Gravity"));
    EXPECT_THAT(parsing(R"("movers": [{"id": 1, "position": {"cell": 1, "origin": [0, 0, 0], "rot": 1}}])"),
                fails_with("$.movers[0].position.rot"));
    EXPECT_THAT(parsing(R"("movers": [{"id": 1, "position": "the cellar"}])"), fails_with("$.movers[0].position"));
    EXPECT_THAT(parsing(R"("inputs": [{"tick": 1, "actor": 1, "do": "fly"}])"), fails_with("$.inputs[0].do", "jump"));
    EXPECT_THAT(parsing(R"("inputs": [{"tick": 1, "actor": 1, "do": "jump", "keys": []}])"),
                fails_with("$.inputs[0].keys"));
    EXPECT_THAT(parsing(R"("inputs": [{"tick": 0, "actor": 1, "do": "jump"}])"), fails_with("$.inputs[0].tick"));
    EXPECT_THAT(parsing(R"("expectations": [{"at": 1, "to": 2, "expect": "inContact"}])"),
                fails_with("$.expectations[0].at"));
    EXPECT_THAT(parsing(R"("rules": ["indoor-gat"])"), fails_with("$.rules[0]", "indoor-gate"));
    EXPECT_THAT(parsing(R"("records": [{"dat": "portal", "id": 1, "size": 500000000, "zlib": "AAAA"}])"),
                fails_with("$.records[0].zlib", "cannot hold the stated 500000000"));
}

TEST(ScenarioFile, ANewerVersionIsRefusedByNameWhateverItsKeys) {
    EXPECT_THAT(
        [] { parse_scenario(R"({"format": "sweepscope-scenario", "version": 7, "portals": []})", "new.sweep"); },
        fails_with("new.sweep", "version 7", "up to version 2"));
    EXPECT_THAT([] { parse_scenario(R"({"scenes": {}})", "scenes.json"); }, fails_with("not a scenario"));
}

TEST(ScenarioFile, PathsAreRelativeToTheFile) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("work/a.sweep", "");
    const Scenario scenario{.world = {.dats = folder.path() / "dats", .sql = {folder.path() / "work"}}};
    save_scenario(scenario, file);
    EXPECT_THAT(read_file(file), testing::AllOf(HasSubstr(R"("dats": "../dats")"), HasSubstr(R"(["."])")));
    EXPECT_TRUE(load_scenario(file) == scenario);
    EXPECT_EQ(parse_scenario(read_file(file), folder.path() / "x/y/a.sweep").world.dats, folder.path() / "x/dats");
}

TEST(ScenarioFile, IsKnownByContentAndReadInUtf16) {
    const std::string text = scenario_text({.name = "plain"}, {});
    std::string wide = "\xFF\xFE";
    for (const char letter : text) {
        (wide += letter) += '\0';
    }
    EXPECT_TRUE(looks_like_scenario(wide.substr(0, 101)));
    EXPECT_FALSE(looks_like_scenario(R"({"scenes": {}})"));
    EXPECT_EQ(parse_scenario(wide, {}).name, "plain");
}

TEST(ScenarioFile, EmbeddedRecordsAreAWorldOfTheirOwn) {
    TestWorld world;
    for (const std::uint32_t size : {0, 1, 2, 3}) {
        world.records.put({dat::Kind::Portal, {0x0E000000 + size}}, std::string(size, '\xFB'));
    }
    const Scenario scenario{.world = embedded_source(world.source()),
                            .ticks = 30,
                            .movers = {{.id = {1}, .position = TestWorld::outdoors({50, 50, 3})}}};
    const Scenario loaded = parse_scenario(scenario_text(scenario, {}), {});
    EXPECT_TRUE(loaded == scenario);
    EXPECT_THAT(run_scenario(loaded).sample(0, 30).origin, is_near({50, 50, 0.005f}));
}

} // namespace
} // namespace sweepscope::test

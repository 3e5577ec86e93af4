#include "core/base/files.h"
#include "core/engine/dat/source.h"
#include "core/formats/json/json_field.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string door_scenario_path() {
    return to_utf8(source_directory() / "resources/scenarios/cottage-door.sweep");
}

TEST(RunCommand, PassesAnExample) {
    const ProcessResult result = run_cli({"run", door_scenario_path(), "--json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(formats::parse_json(result.out), formats::parse_json(R"({"passed": true, "ticks": 100, "failures": [],
                                      "skipped": 0, "undecided": 0, "missing": 0, "notChecked": []})"));
}

TEST(RunCommand, ReportsEachFailureWithTheExpectedAndActualValue) {
    const ProcessResult text = run_cli({"run", "--deviation", "door-bounding-cylinder", door_scenario_path()});
    EXPECT_EQ(text.status, 1);
    EXPECT_THAT(text.out, AllOf(HasSubstr("expected: a hit on object 0x80000001"), HasSubstr("actual:   no hit")));

    const ProcessResult json =
        run_cli({"run", door_scenario_path(), "--deviation", "door-bounding-cylinder", "--json"});
    EXPECT_EQ(json.status, 1);
    EXPECT_EQ(formats::parse_json(json.out)["failures"][0]["actual"], "no hit");
}

TEST(RunCommand, AMissingModelIsBadInputWithItsFileAndPath) {
    const ScratchFolder folder;
    const auto file = folder.write("a.sweep", R"({"format": "sweepscope-scenario", "version": 1, "ticks": 1,
        "movers": [{"id": "0x50000001", "setup": "0x02001234", "position": "0x40400101 [83 107.5 94]"}]})");
    const ProcessResult result = run_cli({"run", to_utf8(file), "--json"});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, AllOf(HasSubstr("a.sweep: $.movers[0].setup"), HasSubstr("0x02001234")));
}

TEST(RunCommand, TakesServerPositionsFromACsvFile) {
    const ScratchFolder folder;
    const auto feed = folder.write("feed.csv", "time,id,location\n0,0x80000007,0x4040001D [83 103.5 94.005]\n");
    const ProcessResult result = run_cli({"run", door_scenario_path(), "--positions", to_utf8(feed), "--explain"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("0x80000007"));
}

TEST(RunCommand, ComparesAndDiagnosesRecordedPaths) {
    const ScratchFolder folder;
    const std::string scenario = to_utf8(example_path("run-and-jump"));
    const std::string csv = to_utf8(folder.path() / "mine.csv");
    run_cli({"run", scenario, "--deviation", "run-rate-ignored", "--write-paths", csv});
    const ProcessResult result = run_cli({"run", scenario, "--recorded", csv, "--diagnose", "--json"});
    EXPECT_EQ(result.status, 1);
    const formats::Json json = formats::parse_json(result.out);
    EXPECT_EQ(json["passed"], false);
    EXPECT_EQ(json["recorded"]["partings"][0]["tick"], 1);
    EXPECT_EQ(json["recorded"]["causes"][0]["switches"][0], "run-rate-ignored");

    EXPECT_EQ(run_cli({"run", scenario, "--recorded", csv, "--write-paths", csv}).status, 2);
    EXPECT_EQ(run_cli({"run", scenario, "--write-paths", csv}).status, 0);
    EXPECT_EQ(run_cli({"run", scenario, "--recorded", csv}).status, 0);
    folder.write("mine.csv", read_file(csv) + "99,0x50000001,0x40400014,60,91.5,94,1,0,0,0\n");
    const ProcessResult late = run_cli({"run", scenario, "--recorded", csv});
    EXPECT_EQ(late.status, 1);
    EXPECT_THAT(late.err, HasSubstr("1 recorded position cannot be compared"));
}

TEST(RunCommand, DoesNotPassOnADamagedRecordThatItWentOnWithout) {
    const ScratchFolder folder;
    const auto damaged = std::make_shared<dat::MemorySource>();
    damaged->put({dat::Kind::Cell, {0x4040FFFE}}, "short");
    Scenario scenario{.movers = {{.id = {1}, .position = {{0x40400013}, Frame({60, 60, 94})}}}};
    scenario.world.records.source = damaged;
    save_scenario(scenario, folder.path() / "a.sweep");
    const ProcessResult result = run_cli({"run", to_utf8(folder.path() / "a.sweep")});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::HasSubstr("LandBlockInfo 0x4040FFFE"));
}

} // namespace
} // namespace sweepscope::test

// Inputs that once gave a wrong verdict, or cost the user a file. Exit 0 must mean that everything was checked.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/world_sql.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Verdicts : public testing::Test {
protected:
    static std::string input(std::string_view name) { return to_utf8(source_directory() / "tests/cli/inputs" / name); }
    std::string at(std::string_view name) const { return to_utf8(scratch.path() / name); }

    /// A copy of the demo world, with the cell dat of the input `changed` if one is named.
    std::string dats(const std::string& changed = "") const {
        std::filesystem::copy(demo_world_directory(), scratch.path() / "secret dats");
        if (!changed.empty()) {
            scratch.write("secret dats/client_cell_1.dat",
                          read_file(path_from_utf8(input(changed + "/client_cell_1.dat"))));
        }
        return at("secret dats");
    }

    /// SQL that stands the weenie `wcid` beside the path of the `cottage-door` example.
    std::string sql(int wcid) const {
        scratch.write("secret sql/a.sql",
                      demo_weenies_sql() + instance_sql(0x74040000, wcid, 0x4040001D, "86, 102, 94"));
        return at("secret sql");
    }

    static nlohmann::json json_of(std::vector<std::string> arguments, int status) {
        arguments.emplace_back("--json");
        const ProcessResult result = run_cli(arguments);
        EXPECT_EQ(result.status, status) << result.out << result.err;
        return nlohmann::json::parse(result.out);
    }

    static void expect_refusal(const std::vector<std::string>& arguments, const std::string& cause) {
        const ProcessResult result = run_cli(arguments);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_THAT(result.err, HasSubstr(cause));
        EXPECT_EQ(result.out, "");
    }

    ScratchFolder scratch;
    std::string door = to_utf8(example_path("cottage-door"));
};

TEST_F(Verdicts, AnExpectationWithNoActorIsAboutTheProbesIfThereIsNoMover) {
    const nlohmann::json failures = json_of({"run", input("no-actor.sweep")}, 1)["failures"];
    ASSERT_EQ(failures.size(), 2);
    EXPECT_EQ(failures[0]["actor"], "0x60000001");
    EXPECT_EQ(failures[0]["actual"], "in cell 0x4040001D");
    EXPECT_EQ(failures[1]["actual"], "0 m");
}

TEST_F(Verdicts, AnExpectationThatNamesNothingOrCannotFailFails) {
    const ProcessResult result = run_cli({"run", input("no-such-object.sweep")});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, AllOf(HasSubstr("the world has no building 7 of 0x4004FFFF"),
                                  HasSubstr("lets every value pass"), HasSubstr("Failed: 0 of 2")));
    EXPECT_THAT(result.err, HasSubstr("1 input after the last tick"));
}

TEST_F(Verdicts, AFeedInMillisecondsLastsASecondAndThenSettlesAsOneInSecondsDoes) {
    const nlohmann::json run = json_of({"run", input("empty.sweep"), "--positions", input("milliseconds.csv")}, 0);
    EXPECT_EQ(run["ticks"], 31 + 30);
    const auto seconds = scratch.write("seconds.csv", "0,0x80001001,0x4040002C [130 84 94.005]\n"
                                                      "0.5,0x80001001,0x4040002C [132 84 94.005]\n"
                                                      "1,0x80001001,0x4040002C [134 84 94.005]\n");
    EXPECT_EQ(json_of({"run", input("empty.sweep"), "--positions", to_utf8(seconds)}, 0), run);
}

TEST_F(Verdicts, AProbeAndAMoverInAWallGetOneVerdict) {
    const nlohmann::json ranges = json_of({"run", input("in-wall-placement.sweep"), "--explain"}, 0)["explain"];
    std::map<std::string, nlohmann::json> first;
    for (const nlohmann::json& range : ranges) {
        first.emplace(range["actor"], range);
    }
    ASSERT_EQ(first.size(), 2);
    for (const auto& [actor, range] : first) {
        EXPECT_EQ(range["outcome"], "not-placed");
        EXPECT_THAT(range["text"].get<std::string>(),
                    AllOf(testing::StartsWith("Does not fit"), HasSubstr("polygon 3 of cell 0x01400101"),
                          HasSubstr("the nearest fit is 0x01400101 [0.9 "), Not(HasSubstr("lost"))));
    }
}

TEST_F(Verdicts, AProbesSetupSuppliesItsMover) {
    EXPECT_THAT(run_cli({"run", input("probe-setup-only.sweep"), "--explain"}).out, HasSubstr("at (0.9, -7.5, "));
    const auto bare = scratch.write("a.sweep", R"({"format": "sweepscope-scenario", "version": 1, "ticks": 1, "probes":
        [{"id": "0x90000001", "type": "placement", "request": {"at": "0x01400101 [0 -7.5 -5.995]"}}]})");
    expect_refusal({"run", to_utf8(bare)}, "mover");
}

TEST_F(Verdicts, MapCoordinatesStandAMoverWhereGoToPutsIt) {
    EXPECT_EQ(run_cli({"run", input("map-coordinates.sweep")}).status, 0);
    ASSERT_EQ(run_cli({"export", input("map-coordinates.sweep"), "--format", "fixture", "-o", at("a.sweep")}).status,
              0);
    const Position stands = load_scenario(scratch.path() / "a.sweep").movers.at(0).position;
    EXPECT_EQ(stands.cell, CellId{0x40400023});
    EXPECT_LT(length(stands.frame.origin - Vec3(108, 60, 94)), 1e-3);
}

TEST_F(Verdicts, NoCommandPassesWhenTheWorldLacksWhatIsNearby) {
    const std::string unknown = sql(777);
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"run", door, "--spawns", unknown},
             {"export", door, "--spawns", unknown, "--format", "obj", "-o", at("a.obj")},
             {"export", "--landblock", "0x4040", "--spawns", unknown, "--format", "obj", "-o", at("b.obj")},
             {"audit", "--landblock", "0x4040", "--data-only", "--severity", "error", "--spawns", unknown}}) {
        const nlohmann::json json = json_of(command, 1);
        EXPECT_EQ(json["missing"], 1) << command[0];
        EXPECT_THAT(json["notChecked"][0]["message"].get<std::string>(), HasSubstr("0x74040000"));
    }
    EXPECT_THAT(run_cli({"run", door, "--spawns", unknown}).out, HasSubstr("Cannot tell"));
    EXPECT_EQ(run_cli({"run", input("map-coordinates.sweep"), "--spawns", unknown}).status, 0);
}

TEST_F(Verdicts, AnExportOfACaptureCountsWhatItLeftOut) {
    json_of({"export", door, "--ticks", "35:36", "--format", "openac", "-o", at("a")}, 0);
    const std::vector<std::string> again{"export",   at("a/capture.jsonl"), "--format", "obj", "--force", "-o",
                                         at("b.obj")};
    const std::string lines = read_file(scratch.path() / "a/capture.jsonl");
    scratch.write("a/capture.jsonl", "{oops}\n" + lines);
    EXPECT_EQ(json_of(again, 1)["skipped"], 1);

    scratch.write("a/capture.jsonl", lines);
    std::string scenes = read_file(scratch.path() / "a/capture.scenes.json");
    scratch.write("a/capture.scenes.json", scenes.replace(scenes.find("0x02000005"), 10, "0x02000999"));
    EXPECT_THAT(json_of(again, 1)["notChecked"].dump(), HasSubstr("0x02000999"));
}

TEST_F(Verdicts, AnEmptyArgumentIsNotTheDefault) {
    expect_refusal({"audit", "--dats", "", "--landblock", "0x0140"}, "after --dats is empty");
    expect_refusal({"info", "--dats="}, "--dats= is given no value");
    expect_refusal({"run", door, "--scene", " "}, "after --scene is empty");
}

TEST_F(Verdicts, NoOutputReplacesADatOrAnInput) {
    const std::string portal = dats() + "/client_portal.dat";
    const std::string baseline = to_utf8(scratch.write("b.json", R"({"findings": []})"));
    const std::string mine = to_utf8(scratch.write("mine.sweep", read_file(example_path("cottage-door"))));
    expect_refusal({"audit", "--landblock", "0x0340", "-o", portal}, "is a dat");
    expect_refusal({"audit", "--landblock", "0x0340", "--resume", portal}, "is a dat");
    expect_refusal({"audit", "--landblock", "0x0340", "--baseline", baseline, "-o", baseline}, "one of the inputs");
    expect_refusal({"audit", "--landblock", "0x0340", "--resume", at("j"), "-o", at("j")}, "two outputs");
    expect_refusal({"audit", "--landblock", "0x0340", "--scenarios", mine}, "not a folder");
    expect_refusal({"export", mine, "--format", "fixture", "--force", "-o", mine}, "one of the inputs");
    expect_refusal({"export", mine, "--format", "glb", "--force", "-o", portal}, "is a dat");
    EXPECT_EQ(read_file(path_from_utf8(portal)), read_file(demo_world_directory() / "client_portal.dat"));
    EXPECT_EQ(read_file(path_from_utf8(mine)), read_file(example_path("cottage-door")));
}

TEST_F(Verdicts, AnAuditKeepsAScenarioThatWasEdited) {
    const auto saved = [&] {
        return json_of({"audit", "--landblock", "0x0340", "--kind", "through-wall", "--scenarios", at("found")},
                       1)["findings"][0]["scenarioFile"]
            .get<std::string>();
    };
    const std::string first = saved();
    const std::string edited = "// mine\n" + read_file(path_from_utf8(first));
    write_file_atomically(path_from_utf8(first), edited);
    const std::string second = saved();
    EXPECT_NE(second, first);
    EXPECT_EQ(saved(), second);
    EXPECT_EQ(read_file(path_from_utf8(first)), edited);
}

TEST_F(Verdicts, NothingThatIsSharedHoldsAFolderOfTheUsers) {
    const std::string own_dats = dats();
    const std::string own_sql = to_utf8(std::filesystem::relative(path_from_utf8(sql(2))));
    const auto run_in_own_world = [&](std::vector<std::string> command, const std::string& folder) {
        command.insert(command.end(), {"--dats", folder, "--spawns", own_sql, "--scenes", own_dats + "/scenes.json"});
        const ProcessResult result = run_cli(command);
        EXPECT_LT(result.status, 2) << result.err;
        return result.out;
    };
    std::filesystem::create_directory(scratch.path() / "out");
    const std::string relative_dats = to_utf8(std::filesystem::relative(path_from_utf8(own_dats)));
    scratch.write("out/a", run_in_own_world({"audit", "--landblock", "0x0340", "--json", "-o", at("out/b")}, own_dats));
    scratch.write("out/c",
                  run_in_own_world({"audit", "--landblock", "0x0340", "--data-only", "--json"}, relative_dats));
    for (const std::string format : {"fixture", "dats", "openac", "gtest", "glb", "gltf", "obj"}) {
        scratch.write("out/report-" + format, run_in_own_world({"export", door, "--ticks", "36", "--bug-report",
                                                                "--format", format, "-o", at("out/door." + format)},
                                                               own_dats));
    }
    int searched = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path() / "out")) {
        const std::string text = entry.is_regular_file() ? read_file(entry.path()) : "";
        for (const std::string& folder :
             {std::string("secret"), to_utf8(scratch.path().filename()), to_utf8(examples_directory())}) {
            EXPECT_EQ(text.find(folder), std::string::npos) << entry.path() << " holds " << folder;
        }
        searched += text.empty() ? 0 : 1;
    }
    EXPECT_GT(searched, 25);
}

TEST_F(Verdicts, NoReportHoldsAFolderThatWasGivenByARelativePath) {
    dats();
    json_of({"export", door, "--ticks", "36", "--format", "openac", "-o", at("secret capture")}, 0);
    std::string scenes = read_file(scratch.path() / "secret capture/capture.scenes.json");
    scratch.write("secret capture/capture.scenes.json", scenes.replace(scenes.find("0x02000005"), 10, "0x02000999"));
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path());
    run_cli({"audit", "--landblock", "0x0340", "--data-only", "--dats", "secret dats", "-o", "findings.json"});
    for (const char* report : {"a.json", "a.xml", "a.md"}) {
        run_cli({"replay", "secret capture/capture.jsonl", "--dats", "secret dats", "--report", report});
    }
    std::filesystem::current_path(before);
    for (const char* file : {"findings.json", "a.json", "a.xml", "a.md"}) {
        EXPECT_THAT(read_file(scratch.path() / file), AllOf(HasSubstr("is not in "), Not(HasSubstr("secret")))) << file;
    }
}

TEST_F(Verdicts, ACheckThatFailedIsNotListedAmongThoseThatPassed) {
    const nlohmann::json json = json_of({"export", door, "--ticks", "30:40", "--format", "openac", "-o", at("a")}, 0);
    EXPECT_THAT(json["checks"].dump(), Not(HasSubstr("alone")));
    EXPECT_THAT(json["warnings"].dump(), HasSubstr("alone"));
}

TEST_F(Verdicts, TheDatsExportHasAllFourDats) {
    const nlohmann::json files =
        json_of({"export", door, "--ticks", "36", "--format", "dats", "-o", at("a")}, 0)["files"];
    for (const char* name :
         {"client_portal.dat", "client_cell_1.dat", "client_highres.dat", "client_local_English.dat"}) {
        EXPECT_TRUE(files.contains(name)) << name;
    }
    EXPECT_EQ(read_file(scratch.path() / "a/client_local_English.dat").at(0x14C), 3);
    json_of({"export", door, "--ticks", "37", "--format", "dats", "--force", "-o", at("a")}, 0);
}

TEST_F(Verdicts, ALeftOverCellIsOneNoteAndLiftsNobody) {
    const std::string folder = dats("left-over-cell");
    std::vector<std::string> found;
    const nlohmann::json audited = json_of({"audit", "--dats", folder, "--landblock", "0x4040"}, 0);
    for (const nlohmann::json& finding : audited["findings"]) {
        if (finding["cell"] == "0x40400112") {
            found.push_back(finding["severity"].get<std::string>() + " " + finding["kind"].get<std::string>());
        }
    }
    EXPECT_THAT(found, testing::ElementsAre("note left-over-cell"));
    const ProcessResult swept =
        run_cli({"query", "sweep", "--dats", folder}, read_file(path_from_utf8(input("left-over-cell/q.jsonl"))));
    EXPECT_NEAR(nlohmann::json::parse(swept.out)["position"]["origin"][2].get<double>(), 94.005, 1e-3);
}

TEST_F(Verdicts, TheRoomsOfADeletedBuildingAreOneWarning) {
    const nlohmann::json findings = json_of({"audit", "--dats", dats("deleted-building"), "--landblock", "0x4040",
                                             "--data-only", "--kind", "no-building", "--kind", "one-way-portal"},
                                            0)["findings"];
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0]["severity"], "warning");
    EXPECT_THAT(findings[0]["message"].get<std::string>(), HasSubstr("belong to no building"));
}

} // namespace
} // namespace sweepscope::test

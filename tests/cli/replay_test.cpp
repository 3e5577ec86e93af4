#include "tests/support/made_up_captures.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using formats::Json;
using testing::AllOf;
using testing::HasSubstr;

ProcessResult replay_of(std::string_view text, std::vector<std::string> options = {}) {
    const ScratchFolder folder;
    options.insert(options.begin(), {"replay", to_utf8(folder.write("capture.jsonl", text))});
    return run_cli(options);
}

std::vector<Json> replayed_lines(const ProcessResult& result) {
    std::vector<Json> lines;
    for (const std::string_view line : split(trim(result.out), '\n')) {
        lines.push_back(Json::parse(line));
    }
    return lines;
}

TEST(ReplayCommand, ExitsByWhetherAnyRecordDiffersFromTheRules) {
    const std::string faulty = cellar_capture(with_deviation({}, "building-radial-query"));
    EXPECT_EQ(replay_of(cellar_capture({})).status, 0);
    EXPECT_EQ(replay_of(faulty).status, 1);
    EXPECT_EQ(replay_of(faulty, {"--deviation", "building-radial-query"}).status, 0);
}

TEST(ReplayCommand, JsonHasALineForEachRecordAndCountsTheRest) {
    const std::string text = cellar_capture({});
    const ProcessResult result = replay_of("not a record\n" + text + R"({"tick":9,"inp)", {"--json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, AllOf(HasSubstr("line 1 is skipped"), HasSubstr("cut short")));
    const std::vector<Json> lines = replayed_lines(result);
    ASSERT_EQ(std::ssize(lines), std::ranges::count(text, '\n'));
    EXPECT_EQ(lines[1]["index"], 1);
    EXPECT_EQ(lines[1]["line"], 3);
    EXPECT_EQ(lines[1]["skipped"], 1);
    EXPECT_EQ(lines[1]["matches"], true);
    EXPECT_EQ(lines[1]["explainedBy"], Json::array());
    EXPECT_TRUE(lines[1]["retail"].contains("position") && lines[1]["retail"].contains("steps"));
}

TEST(ReplayCommand, InputWithNothingToReplayIsAnError) {
    EXPECT_EQ(run_cli({"replay", "absent.jsonl"}).status, 2);
    EXPECT_THAT(replay_of("").err, HasSubstr("has no records"));
    const ScratchFolder dumps;
    dumps.write("0x01000123.gfxobj.json", R"({"GfxObjId": 16777507, "ResolvedPolygons": []})");
    const ProcessResult result = replay_of(cellar_capture({}), {"--dumps", to_utf8(dumps.path())});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("0x40400105 is not among the dumps"));
}

struct SampleInput {
    const char* file;
    int status;
    /// The "matches" of its records.
    const char* matches;
    const char* says;
};

TEST(ReplayCommand, EachSampleInputHasItsRightResult) {
    for (const auto& [file, status, matches, says] : {
             SampleInput{"unknown-position-keys.jsonl", 1, "[null]", R"(no "position" with an "origin")"},
             {"capitalised-keys.jsonl", 1, "[false]", "ends at (1, 2, 3) in 0x40400105"},
             {"nan-answer.jsonl", 1, "[true,false]", "not a number"},
             {"wrapped.log", 1, "[null,null]", "has no out="},
             {"wrong-end-cell.log", 1, "[false]", "retail has 0x40400101"},
             {"camera.log", 0, "[true,true,true,true]", "4 match retail"},
             {"scaled-player.jsonl", 0, "[true]", "1 matches retail"},
             {"cell-pick.log", 0, "[true]", "1 matches retail"},
         }) {
        const std::string path = to_utf8(source_directory() / "tests" / "cli" / "inputs" / file);
        const ProcessResult text = run_cli({"replay", path});
        EXPECT_EQ(text.status, status) << file;
        EXPECT_THAT(text.out + text.err, HasSubstr(says));
        Json found = Json::array();
        for (const Json& line : replayed_lines(run_cli({"replay", path, "--json"}))) {
            found.push_back(line["matches"]);
        }
        EXPECT_EQ(found.dump(), matches) << file;
    }
}

TEST(ReplayCommand, TheDiagnosisGivesPlainFacts) {
    const auto causes_of = [](const char* file) {
        return run_cli({"replay", to_utf8(source_directory() / "tests" / "cli" / "inputs" / file), "--diagnose",
                        "--summary"})
            .out;
    };
    EXPECT_THAT(causes_of("open-sea.jsonl"),
                AllOf(HasSubstr("0x3F3F003D is open sea, which is a wall"), testing::Not(HasSubstr("meets a floor"))));
    EXPECT_THAT(causes_of("stale-cell.jsonl"), AllOf(HasSubstr("outside 0x4040003B"), HasSubstr("0x41400003")));
}

TEST(ReplayCommand, CompressedInputIsReadOrElseNeverCalledASyntaxError) {
    const ProcessResult whole =
        run_cli({"replay", to_utf8(source_directory() / "tests" / "cli" / "inputs" / "camera.log.gz")});
    EXPECT_EQ(whole.status, 0);
    EXPECT_THAT(whole.out, HasSubstr("4 match retail"));

    const ProcessResult result = replay_of(std::string("\x1F\x8B\x08\0\0\0\0\0\0\x03{\n{\n", 14));
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err,
                AllOf(HasSubstr("capture.jsonl"), testing::Not(HasSubstr("line")), testing::Not(HasSubstr("JSON"))));
}

TEST(ReplayCommand, AReportIsABaselineUnderWhichOnlyNewDifferencesFail) {
    const ScratchFolder folder;
    const std::string report = to_utf8(folder.path() / "report.json");
    const std::string faulty = cellar_capture(with_deviation({}, "building-radial-query"));
    EXPECT_EQ(replay_of(faulty, {"--report", report}).status, 1);
    const Json written = Json::parse(read_file(folder.path() / "report.json"));
    EXPECT_EQ(written["records"], std::ranges::count(faulty, '\n'));
    EXPECT_EQ(written["causes"][0]["switches"].dump(), R"(["building-radial-query"])");
    EXPECT_EQ(written["causes"][0]["records"].size(), written["differing"]);

    EXPECT_EQ(replay_of(cellar_capture({}) + faulty, {"--baseline", report}).status, 0);
    const std::string other = read_file(source_directory() / "tests" / "cli" / "inputs" / "capitalised-keys.jsonl");
    const ProcessResult worse = replay_of(faulty + other, {"--baseline", report});
    EXPECT_EQ(worse.status, 1);
    EXPECT_THAT(worse.out, AllOf(HasSubstr("walk"), testing::Not(HasSubstr("(tick"))));
    EXPECT_EQ(replay_of(faulty, {"--baseline", report, "--report", report}).status, 2);
}

TEST(ReplayCommand, ABugReportGivesTheDifferingRecordBesideRetail) {
    const ScratchFolder folder;
    const std::string differing = read_file(source_directory() / "tests" / "cli" / "inputs" / "capitalised-keys.jsonl");
    const auto capture = folder.write("mine.jsonl", cellar_capture({}) + differing + cellar_capture({}));
    const ProcessResult result = run_cli({"export", to_utf8(capture), "--format", "fixture", "--bug-report", "-o",
                                          to_utf8(folder.path() / "bug.sweep")});
    EXPECT_THAT(result.out, AllOf(HasSubstr("of mine.jsonl"),
                                  HasSubstr("| position.cell | 0x40400105 | 0x40400101 | **differs** |")));
}

TEST(ReplayCommand, ChecksALog) {
    const ProcessResult result = replay_of("start\n[entity-source] id=0x5 src=0x02000005 shapes=cyl1+bsp0 state=0x8\n");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, AllOf(HasSubstr("Line 2"), HasSubstr("door-bounding-cylinder")));
}

TEST(ReplayCommand, NamesTheBugOfTheRealCellarCapture) {
    const auto folder = shared_path("real/openac/issue98");
    if (!folder) {
        GTEST_SKIP() << "no real captures";
    }
    std::vector<std::string> arguments{"replay", to_utf8(*folder / "live-capture.jsonl"), "--diagnose"};
    const ProcessResult text = run_cli(arguments);
    EXPECT_EQ(text.status, 1);
    EXPECT_THAT(text.out, AllOf(HasSubstr("approximate"), HasSubstr("assumed to be the shell"),
                                HasSubstr("Record 3 (tick 1183, line 3) differs"), HasSubstr("meets no ceiling"),
                                HasSubstr("Explained by building-radial-query")));

    arguments.emplace_back("--json");
    const std::vector<Json> lines = replayed_lines(run_cli(arguments));
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[2]["matches"], false);
    EXPECT_EQ(lines[2]["retail"]["collisionNormal"], nullptr);
    EXPECT_EQ(lines[2]["explainedBy"].dump(), R"([["building-radial-query"]])");
}

} // namespace
} // namespace sweepscope::test

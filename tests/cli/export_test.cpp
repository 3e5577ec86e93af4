#include "core/base/files.h"
#include "core/formats/mesh/mesh_export.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/formats/mesh/mesh_samples.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class ExportCommand : public testing::Test {
protected:
    std::string at(const std::string& name) const { return to_utf8(scratch.path() / name); }

    ProcessResult export_to(const std::string& input, const std::string& format, const std::string& name,
                            std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"export", input, "--format", format, "-o", at(name)});
        return run_cli(more);
    }

    ScratchFolder scratch;
    std::string door = to_utf8(example_path("cottage-door"));
};

TEST_F(ExportCommand, AFixturePassesAndFailsWithItsBug) {
    const ProcessResult result = export_to(door, "fixture", "door.sweep");
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out,
                testing::AllOf(HasSubstr(" KB)"), HasSubstr("bit for bit"), HasSubstr("door-bounding-cylinder")));
    EXPECT_EQ(run_cli({"run", at("door.sweep")}).status, 0);
    EXPECT_EQ(run_cli({"run", at("door.sweep"), "--deviation", "door-bounding-cylinder"}).status, 1);
}

TEST_F(ExportCommand, DatsVerifyAndTheirQueriesReplay) {
    ASSERT_EQ(export_to(door, "dats", "dats").status, 0);
    EXPECT_EQ(run_cli({"info", "--verify", "--dats", at("dats")}).status, 0);
    EXPECT_EQ(run_cli({"replay", at("dats/sweep.jsonl"), "--dats", at("dats")}).status, 0);
}

TEST_F(ExportCommand, MinimisingALongCaptureKeepsWhatTheOtherEngineMet) {
    const auto record = [](const char* end) {
        return fmt::format(
            R"({{"scene": "doors-closed", "mover": {{"spheres": [[0, 0, 0, 0.3]], "stepUp": 0, "stepDown": 0,)"
            R"("flags": 0, "state": 0}}, "from": {{"cell": "0x4040001D", "origin": [83, 104.9, 95]}},)"
            R"("to": {{"cell": "0x4040001D", "origin": [83, 105.1, 95]}},)"
            R"("expect": {{"position": {{"origin": [83, {}, 95]}}}}}}{})",
            end, '\n');
    };
    std::string capture;
    for (int i = 0; i < 1100; ++i) {
        capture += record(i == 1050 ? "105.03" : "105.1"); // as if the door were thicker than it is
    }
    const std::string path = to_utf8(scratch.write("long.jsonl", capture));
    const ProcessResult result = export_to(path, "fixture", "differs.sweep", {"--minimise"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(read_file(scratch.path() / "differs.sweep"),
                testing::AllOf(HasSubstr("Line 1051"), HasSubstr("0x02000005")));
}

TEST_F(ExportCommand, AnOpenAcCaptureReplaysAsMatchingAndExportsAgain) {
    ASSERT_EQ(export_to(door, "openac", "openac").status, 0);
    EXPECT_EQ(run_cli({"replay", at("openac/capture.jsonl")}).status, 0);
    const ProcessResult again = export_to(at("openac/capture.jsonl"), "fixture", "record.sweep", {"--ticks", "3:4"});
    ASSERT_EQ(again.status, 0) << again.err;
    EXPECT_EQ(load_scenario(scratch.path() / "record.sweep").probes.size(), 2);
}

TEST_F(ExportCommand, ARealCaptureExportsFromItsDumps) {
    const auto real = shared_path("real/openac/issue98");
    if (!real) {
        GTEST_SKIP() << "needs ../shared/real";
    }
    for (const std::string format : {"fixture", "dats", "openac", "glb"}) {
        const ProcessResult result =
            export_to(to_utf8(*real / "live-capture.jsonl"), format, format, {"--dumps", to_utf8(*real)});
        EXPECT_EQ(result.status, 0) << result.err;
    }
    EXPECT_EQ(run_cli({"run", at("fixture")}).status, 0);
    EXPECT_EQ(run_cli({"run", at("fixture"), "--deviation", "building-radial-query"}).status, 1);
}

TEST_F(ExportCommand, ReplacesOnlyWithForce) {
    scratch.write("mine.sweep", "mine");
    const ProcessResult refused = export_to(door, "fixture", "mine.sweep", {"--ticks", "3"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--force"));
    EXPECT_EQ(read_file(scratch.path() / "mine.sweep"), "mine");
    const ProcessResult forced = export_to(door, "fixture", "mine.sweep", {"--ticks", "3", "--force", "--json"});
    EXPECT_EQ(nlohmann::json::parse(forced.out)["bytes"], std::filesystem::file_size(scratch.path() / "mine.sweep"));
}

TEST_F(ExportCommand, BadTicksAreBadUsage) {
    for (const std::string ticks : {"a:b", "1:2:3", "9:3", "0:99999", "99999999999"}) {
        EXPECT_EQ(export_to(door, "fixture", "x.sweep", {"--ticks", ticks}).status, 2) << ticks;
    }
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST_F(ExportCommand, ALandblockGoesOutAsAMesh) {
    ASSERT_EQ(run_cli({"export", "--landblock", "0x0140", "--format", "glb", "-o", at("dungeon.glb")}).status, 0);
    const auto contents = formats::read_mesh_contents(scratch.path() / "dungeon.glb", formats::MeshFormat::Glb);
    EXPECT_THAT(contents.names, testing::Contains("cell_0x01400101"));
}

TEST_F(ExportCommand, ImportAddsAMeshToAScenario) {
    const auto mesh = scratch.write("crate.obj", box_obj(100, 100, 100) + "f 1 1 2\n");
    const ProcessResult result = run_cli({"import", to_utf8(mesh), "--unit", "0.01", "--into", door, "--at",
                                          "0x40400013 [60 60 94]", "-o", at("built.sweep")});
    EXPECT_THAT(result.out, HasSubstr("12 faces, 1, 1, 1 m"));
    EXPECT_THAT(result.err, HasSubstr("1 degenerate face"));
    EXPECT_EQ(load_scenario(scratch.path() / "built.sweep").spawns.back().name, "crate");
    EXPECT_EQ(run_cli({"run", at("built.sweep")}).status, 0);
}

} // namespace
} // namespace sweepscope::test

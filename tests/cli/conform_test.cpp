#include "core/base/files.h"
#include "core/formats/json/json_field.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

class Conform : public testing::Test {
protected:
    std::string file(std::string_view name) const { return to_utf8(folder_.path() / name); }

    /// With `query sweep` and these further arguments as the engine.
    static ProcessResult against_query(Words arguments, const Words& engine = {}) {
        arguments.insert(arguments.begin(), "conform");
        arguments.insert(arguments.end(), {"--", to_utf8(program_path("sweepscope-cli")), "query", "sweep"});
        arguments.insert(arguments.end(), engine.begin(), engine.end());
        return run_cli(arguments);
    }

    std::string saved_cases() const {
        EXPECT_EQ(run_cli({"conform", "--cases", "150", "--landblock", "0x4040", "--write", file("set.jsonl")}).status,
                  0);
        return file("set.jsonl");
    }

    /// The unfilled adapter is an engine in which nothing collides. Its capture must say what its answers said.
    void expect_adapter_works(Words command) const {
        command.insert(command.begin(), {"conform", "--cases", "60", "--landblock", "0x4040", "--json", "--"});
        command.push_back(file("capture.jsonl"));
        const ProcessResult tested = run_cli(command);
        ASSERT_EQ(tested.status, 1) << tested.err;
        const formats::Json report = formats::parse_json(tested.out);
        EXPECT_EQ(report["failed"], 0);
        EXPECT_EQ(report["undecided"], 0);
        EXPECT_EQ(formats::to_line(report["notCompared"]), R"(["steps","calls"])");
        const std::vector<std::string> lines = replayed_lines(file("capture.jsonl"));
        ASSERT_GE(lines.size(), 60);
        const auto matches = [](const std::string& line) { return formats::parse_json(line)["matches"] == true; };
        EXPECT_EQ(std::count_if(lines.begin(), lines.begin() + 60, matches), report["passed"]);
        EXPECT_GT(report["passed"], 0);
        EXPECT_EQ(against_query({"--from", file("capture.jsonl")}).status, 0);
    }

    static std::vector<std::string> replayed_lines(const std::string& capture) {
        const std::string out = run_cli({"replay", capture, "--json"}).out;
        const std::vector<std::string_view> lines = split(trim(out), '\n');
        return {lines.begin(), lines.end()};
    }

    static std::string adapter(std::string_view name) {
        return to_utf8(source_directory() / "resources/adapters" / name);
    }
    static bool has_program(const char* name) { return run_program(name, {"--version"}).status == 0; }

    ScratchFolder folder_;
};

TEST_F(Conform, RetailPassesAndASavedSetIsACaptureThatMatches) {
    const ProcessResult result = against_query({"--from", saved_cases(), "--report", file("report.xml")});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("150 of 150 cases match retail."));
    EXPECT_THAT(read_file(path_from_utf8(file("report.xml"))), HasSubstr(R"(failures="0")"));
    EXPECT_EQ(run_cli({"replay", file("set.jsonl")}).status, 0);
}

TEST_F(Conform, ABaselineExcusesOnlyWhatItHas) {
    const std::string cases = saved_cases();
    const Words known{"--deviation", "viewer-step-clip"};
    EXPECT_EQ(against_query({"--from", cases, "--report", file("known.json")}, known).status, 1);
    const Words again{"--from", cases, "--baseline", file("known.json")};
    EXPECT_EQ(against_query(again, known).status, 0);
    EXPECT_EQ(against_query(again, {"--deviation", "viewer-step-clip", "--deviation", "statics-bsp-only"}).status, 1);
    EXPECT_EQ(against_query({"--from", cases, "--deviation", "viewer-step-clip"}, known).status, 0);
}

TEST_F(Conform, TheSavedFolderIsAFailingTestOfTheEngine) {
    const std::string cases = saved_cases();
    const Words faulty{"--deviation", "terrain-only"};
    EXPECT_EQ(against_query({"--from", cases, "-o", file("repro"), "--capture", file("c.jsonl")}, faulty).status, 1);
    const Words small{"--dats", file("repro"), "--from", file("repro/sweep.jsonl")};
    EXPECT_EQ(against_query(small, faulty).status, 1);
    EXPECT_EQ(against_query(small).status, 0);
    EXPECT_EQ(run_cli({"replay", file("c.jsonl"), "--deviation", "terrain-only"}).status, 0);
    EXPECT_THAT(against_query({"--from", cases, "-o", file("repro")}, faulty).err, HasSubstr("--force replaces it"));
}

TEST_F(Conform, SavedCasesBringTheirSpawnsToAWorldThatLacksThem) {
    std::string lines;
    const std::string saved = read_file(path_from_utf8(saved_cases()));
    for (const std::string_view line : split(trim(saved), '\n')) {
        if (formats::Json query = formats::parse_json(line); !query["expect"]["hitObjects"].empty()) {
            query["scene"] = "empty";
            lines += formats::to_line(query) + '\n';
        }
    }
    const std::string moved = to_utf8(folder_.write("moved.jsonl", lines));
    EXPECT_EQ(run_cli({"replay", moved}).status, 0);
    EXPECT_EQ(against_query({"--from", moved, "--write", file("again.jsonl")}).status, 0);
    EXPECT_THAT(read_file(path_from_utf8(file("again.jsonl"))), Not(HasSubstr(R"("hitObjects":[])")));
}

TEST_F(Conform, ItAndReplayTakeAToleranceAndWriteEachKindOfReport) {
    const Words faulty{"--deviation", "sliding-normal-short"};
    const std::string capture = file("answers.jsonl");
    EXPECT_EQ(against_query({"--from", saved_cases(), "--capture", capture, "--report", file("a.md")}, faulty).status,
              1);
    EXPECT_EQ(against_query({"--from", capture, "--tolerance", "5", "--report", file("b.xml")}, faulty).status, 0);
    EXPECT_EQ(run_cli({"replay", capture, "--report", file("c.md")}).status, 1);
    EXPECT_EQ(run_cli({"replay", capture, "--tolerance", "5", "--report", file("d.xml")}).status, 0);
    for (const char* name : {"a.md", "c.md"}) {
        EXPECT_THAT(read_file(path_from_utf8(file(name))), HasSubstr("(sliding-normal-short)"));
    }
    for (const char* name : {"b.xml", "d.xml"}) {
        EXPECT_THAT(read_file(path_from_utf8(file(name))), HasSubstr(R"(failures="0")"));
    }
}

TEST_F(Conform, BadUsageIsRefusedBeforeAnyWork) {
    const auto expect_refusal = [](const ProcessResult& result, const char* cause) {
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr(cause));
    };
    const std::string input = to_utf8(folder_.write("in.jsonl", "{}"));
    expect_refusal(run_cli({"conform"}), "needs an engine");
    expect_refusal(against_query({"--report", file("report.txt")}), ".json, .xml");
    expect_refusal(against_query({"--from", input, "--capture", input}), "in.jsonl");
    expect_refusal(against_query({"--from", input}), "holds no case");
    expect_refusal(against_query({"--tolerance", "nan"}), "each take a number");
    expect_refusal(against_query({"--landblock", "north"}), "such as 0x4040");
}

TEST_F(Conform, TheCppAdapterWorks) {
    if (!has_program("c++")) {
        GTEST_SKIP() << "there is no c++";
    }
    const ProcessResult built =
        run_program("c++", {"-std=c++17", "-Wall", "-Werror", adapter("adapter.cpp"), "-o", file("cpp")});
    ASSERT_EQ(built.status, 0) << built.err;
    expect_adapter_works({file("cpp")});
}

TEST_F(Conform, TheRustAdapterWorks) {
    if (!has_program("rustc")) {
        GTEST_SKIP() << "there is no rustc";
    }
    const ProcessResult built = run_program("rustc", {"--edition=2021", adapter("adapter.rs"), "-o", file("rust")});
    ASSERT_EQ(built.status, 0) << built.err;
    expect_adapter_works({file("rust")});
}

TEST_F(Conform, TheCSharpAdapterWorks) {
    if (!has_program("dotnet")) {
        GTEST_SKIP() << "there is no .NET SDK";
    }
    folder_.write("cs/Adapter.cs", read_file(path_from_utf8(adapter("Adapter.cs"))));
    folder_.write("cs/nuget.config", "<configuration><packageSources><clear/></packageSources></configuration>");
    folder_.write("cs/Adapter.csproj", R"(<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
        <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework><OutputType>Exe</OutputType>
        <UseAppHost>false</UseAppHost><TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup></Project>)");
    const ProcessResult built =
        run_program("dotnet", {"build", file("cs"), "-o", file("out"), "--disable-build-servers"});
    ASSERT_EQ(built.status, 0) << built.out << built.err;
    expect_adapter_works({"dotnet", file("out/Adapter.dll")});
}

} // namespace
} // namespace sweepscope::test

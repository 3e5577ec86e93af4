// Installs the library into a scratch folder, and builds other projects against it as a user would.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class InstalledLibrary : public testing::Test {
protected:
    void SetUp() override {
        cmake({"--install", SWEEPSCOPE_BUILD_DIR, "--component", "library", "--prefix", at("prefix")});
    }

    std::string at(const std::string& name) const { return to_utf8(scratch.path() / name); }

    static void cmake(const std::vector<std::string>& arguments) {
        const ProcessResult result = run_program(SWEEPSCOPE_CMAKE, arguments);
        ASSERT_EQ(result.status, 0) << result.out << result.err;
    }

    ProcessResult build_and_run(const std::string& program, const std::vector<std::string>& arguments = {}) const {
        cmake({"-S", at("project"), "-B", at("build"), "-G", SWEEPSCOPE_GENERATOR,
               "-DCMAKE_PREFIX_PATH=" + at("prefix")});
        cmake({"--build", at("build")});
        return run_program(scratch.path() / "build" / program, arguments);
    }

    ScratchFolder scratch;
};

std::string fenced_block(const std::string& page, const std::string& language) {
    const std::size_t begin = page.find('\n', page.find("```" + language)) + 1;
    return page.substr(begin, page.find("```", begin) - begin);
}

TEST_F(InstalledLibrary, BuildsAndPassesAGtestExportWhateverItsNames) {
    Scenario scenario = load_scenario(example_path("cottage-door"));
    scenario.name = "1st \"door\") ${x}; */\n#error";
    scenario.movers[0].name = "\\\"); abort(); // \xC3\xA9\n?\?/";
    save_scenario(scenario, scratch.path() / "door.sweep");
    ASSERT_EQ(run_cli({"export", at("door.sweep"), "--format", "gtest", "-o", at("project")}).status, 0);
    const ProcessResult result = build_and_run("repro_test");
    EXPECT_EQ(result.status, 0) << result.out;
    for (const char* test : {"MeetsItsExpectations", "EndsWhereItDid", "CatchesItsBug"}) {
        EXPECT_THAT(result.out, testing::ContainsRegex(std::string("OK \\] StDoorXErrorRepro.*") + test));
    }
}

TEST_F(InstalledLibrary, TheReadmesInstallGivesACommandLineThatRunsItsOwnExamples) {
    cmake({"--install", SWEEPSCOPE_BUILD_DIR, "--prefix", at("prefix")});
    const ProcessResult result =
        run_program(scratch.path() / "prefix" / "bin" / program_path("sweepscope-cli").filename(),
                    {"run", at("prefix/share/sweepscope/scenarios/cottage-door.sweep")});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("Passed"));
}

TEST_F(InstalledLibrary, BuildsTheManualsExample) {
    const std::string page = read_text_file(source_directory() / "docs" / "library.md");
    scratch.write("project/CMakeLists.txt", fenced_block(page, "cmake"));
    scratch.write("project/example.cpp", fenced_block(page, "cpp"));
    const ProcessResult result =
        build_and_run("example", {to_utf8(demo_world_directory()), to_utf8(example_path("cottage-door"))});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(page, HasSubstr("```text\n" + result.out + "```"));
}

} // namespace
} // namespace sweepscope::test

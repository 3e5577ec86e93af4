// Runs the commands that the README and the manual show. Those that would build the project again get stand-in tools.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace sweepscope::test {
namespace {

std::vector<std::filesystem::path> manual_pages() {
    std::vector pages{source_directory() / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(source_directory() / "docs")) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry.path());
        }
    }
    return pages;
}

// One script for each block, which stops at the first command that does not exit as the page says.
std::vector<std::string> shown_scripts(std::string_view page) {
    constexpr std::string_view finding_mark = "# exits 1";
    std::vector<std::string> scripts;
    bool in_block = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("```")) {
            in_block = line == "```sh";
            scripts.resize(scripts.size() + (in_block ? 1 : 0));
        } else if (in_block && line.ends_with(finding_mark)) {
            scripts.back() +=
                fmt::format("{} && exit 1 || test $? = 1\n", line.substr(0, line.size() - finding_mark.size()));
        } else if (in_block) {
            scripts.back() += fmt::format("{}\n", line);
        }
    }
    return scripts;
}

TEST(Manual, EveryCommandThatItShowsWorks) {
    if (!std::filesystem::exists("/bin/sh")) {
        GTEST_SKIP() << "the commands are written for a POSIX shell";
    }
    int count = 0;
    for (const auto& page : manual_pages()) {
        const ScratchFolder folder;
        std::filesystem::copy(examples_directory(), folder.path());
        for (const std::string& script : shown_scripts(read_file(page))) {
            const ProcessResult result =
                run_program("/bin/sh", {"-ec", "cd \"$1\"; PATH=\"$2:$PATH\"\n" + script, "sh", to_utf8(folder.path()),
                                        to_utf8(program_path("sweepscope-cli").parent_path())});
            EXPECT_EQ(result.status, 0) << page << ":\n" << script << result.err;
            ++count;
        }
    }
    EXPECT_GT(count, 10);
}

std::set<std::string> first_groups(const std::string& text, const std::regex& pattern) {
    std::set<std::string> groups;
    for (std::sregex_iterator found(text.begin(), text.end(), pattern); found != std::sregex_iterator(); ++found) {
        groups.insert(found->str(1));
    }
    return groups;
}

std::string whole_manual() {
    std::string text;
    for (const auto& page : manual_pages()) {
        text += read_file(page);
    }
    return text;
}

// A copy of `dev`, among programs that only print how they were called.
void write_stand_in_checkout(const ScratchFolder& folder) {
    const auto write_script = [&folder](const std::string& name, const std::string& text) {
        std::filesystem::permissions(folder.write(name, text), std::filesystem::perms::owner_all);
    };
    write_script("dev", read_file(source_directory() / "dev"));
    write_script("tools/dpkg-query", "#!/bin/sh\necho install ok installed\n");
    for (const char* program : {"tools/cmake", "tools/ctest", "tools/cpack", "tools/xvfb-run", "tools/git",
                                "tools/clang-format-19", ".ci/lint", ".ci/mingw", "build/bin/sweepscope",
                                "build/test-bin/sweepscope-bench", "build-fuzz/test-bin/sweepscope-fuzz"}) {
        write_script(program, "#!/bin/sh\necho \"$0\" \"$@\"\n");
    }
}

TEST(Manual, DevKnowsEveryCommandShownAndNamesRealPresetsWithEchoStandingInForItsTools) {
    if (!std::filesystem::exists("/bin/bash")) {
        GTEST_SKIP() << "dev is written for bash";
    }
    const ScratchFolder folder;
    write_stand_in_checkout(folder);
    const std::string manual = whole_manual();
    const std::set<std::string> commands = first_groups(manual, std::regex(R"((\./dev [^`#\n]+))"));
    EXPECT_GT(commands.size(), 8);
    std::string calls;
    for (const std::string& command : commands) {
        const ProcessResult result = run_program(
            "/bin/sh", {"-ec", R"(cd "$1"; PATH="$1/tools:$PATH"; )" + command, "sh", to_utf8(folder.path())});
        EXPECT_EQ(result.status, 0) << command << ":\n" << result.err;
        EXPECT_NE(result.out, "") << command;
        calls += result.out;
    }
    const std::string presets = read_file(source_directory() / "CMakePresets.json");
    for (const std::string& preset : first_groups(manual + calls, std::regex(R"(--preset (\w+))"))) {
        EXPECT_THAT(presets, testing::HasSubstr(fmt::format(R"("name": "{}")", preset)));
    }
}

TEST(Manual, TheCommandsThatItProfilesWork) {
    if (!std::filesystem::exists("/bin/sh")) {
        GTEST_SKIP() << "the commands are written for a POSIX shell";
    }
    const std::set<std::string> commands =
        first_groups(whole_manual(), std::regex(R"(valgrind --tool=\w+ build/bin/([^\n]+))"));
    EXPECT_FALSE(commands.empty());
    for (const std::string& command : commands) {
        const ProcessResult result =
            run_program("/bin/sh", {"-ec", R"(cd "$1"; "$2"/)" + command, "sh", to_utf8(source_directory()),
                                    to_utf8(program_path("sweepscope-cli").parent_path())});
        EXPECT_EQ(result.status, 0) << command << ":\n" << result.err;
    }
}

TEST(Manual, EveryPageAndPictureThatItLinksToExists) {
    const std::regex link(R"(\]\(([^):#]+)[)#])");
    for (const auto& page : manual_pages()) {
        for (const std::string& target : first_groups(read_file(page), link)) {
            EXPECT_TRUE(std::filesystem::exists(page.parent_path() / target)) << page << ": " << target;
        }
    }
}

} // namespace
} // namespace sweepscope::test

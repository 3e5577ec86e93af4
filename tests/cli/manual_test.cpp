// Runs every command that the README and the manual show in an `sh` block.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <regex>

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

TEST(Manual, EveryPageAndPictureThatItLinksToExists) {
    const std::regex link(R"(\]\(([^):#]+)[)#])");
    for (const auto& page : manual_pages()) {
        const std::string text = read_file(page);
        for (std::sregex_iterator found(text.begin(), text.end(), link); found != std::sregex_iterator(); ++found) {
            EXPECT_TRUE(std::filesystem::exists(page.parent_path() / found->str(1))) << page << ": " << found->str(1);
        }
    }
}

} // namespace
} // namespace sweepscope::test

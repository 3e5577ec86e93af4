#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/paths.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace sweepscope::test {
namespace {

bool accepts(const FuzzTarget& target, std::string_view input, std::string& cause) {
    try {
        target.run(input);
        return true;
    } catch (const Error& error) {
        cause = error.what();
        return false;
    }
}

// A target whose seeds were refused would only ever fuzz its reader's first check.
TEST(FuzzTargets, AcceptTheirFirstSeeds) {
    for (const FuzzTarget& target : fuzz_targets()) {
        Seeds seeds = target.seeds();
        ASSERT_FALSE(seeds.empty()) << target.name;
        seeds.resize(std::min<std::size_t>(seeds.size(), 8));
        for (const std::string& seed : seeds) {
            std::string cause;
            EXPECT_TRUE(accepts(target, seed, cause)) << target.name << ": " << cause;
        }
    }
}

// cases/TARGET/NAME.accepted and NAME.refused are inputs that once crashed, hung or broke a claim.
TEST(FuzzCases, AreAcceptedOrRefusedAsTheirNamesSay) {
    const std::vector<FuzzTarget> targets = fuzz_targets();
    int count = 0;
    for (const auto& folder : std::filesystem::directory_iterator(source_directory() / "tests" / "fuzz" / "cases")) {
        const auto target = std::ranges::find(targets, to_utf8(folder.path().filename()), &FuzzTarget::name);
        ASSERT_NE(target, targets.end()) << folder.path();
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            std::string cause;
            EXPECT_EQ(accepts(*target, read_file(file), cause), file.path().extension() == ".accepted")
                << file.path() << ": " << cause;
            ++count;
        }
    }
    EXPECT_GT(count, 0);
}

} // namespace
} // namespace sweepscope::test

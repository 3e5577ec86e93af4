#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

TEST(Usage, HelpIsFineAndAnythingUnknownIsBadUsage) {
    EXPECT_EQ(run_cli({"--help"}).status, 0);
    EXPECT_EQ(run_cli({}).status, 2);
    const ProcessResult unknown = run_cli({"fly"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, testing::HasSubstr("fly"));
}

TEST(Deviations, ListsEverySwitchAndPreset) {
    const auto list = nlohmann::json::parse(run_cli({"deviations", "--json"}).out);
    ASSERT_EQ(list.size(), 27 + 4);
    EXPECT_EQ(list[0]["name"], "building-radial-query");
    EXPECT_THAT(run_cli({"deviations"}).out, testing::HasSubstr(list[30]["summary"].get<std::string>()));
}

} // namespace
} // namespace sweepscope::test

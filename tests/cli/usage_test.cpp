#include "core/engine/rules/deviations.h"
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
    ASSERT_EQ(list.size(), deviations().size() + presets().size());
    EXPECT_EQ(list[0]["name"], "building-radial-query");
    EXPECT_THAT(run_cli({"deviations"}).out, testing::HasSubstr(list.back()["summary"].get<std::string>()));
}

} // namespace
} // namespace sweepscope::test

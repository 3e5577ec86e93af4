#include "core/base/files.h"
#include "core/base/resources.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

ProcessResult run_door_example(std::vector<std::string> options) {
    options.insert(options.begin(), {"run", to_utf8(examples_directory() / "cottage-door.sweep")});
    return run_cli(options);
}

TEST(RunExplain, NamesTheDoorItsPartAndItsPolygonAndFoldsTicks) {
    const ProcessResult result = run_door_example({"--explain"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, AllOf(ContainsRegex("polygon [0-9]+ of part 0 of door 0x80000001"),
                                  ContainsRegex("ticks 1-[0-9]+ +Walked")));
}

TEST(RunExplain, WhyNotTellsReachHitAndEthereal) {
    EXPECT_THAT(run_door_example({"--why-not", "0x80000001"}).out, ContainsRegex("Out of reach.*Hit: .*is ethereal"));
}

TEST(RunExplain, BothHaveJson) {
    const auto json = nlohmann::json::parse(run_door_example({"--explain", "--why-not", "0x80000001", "--json"}).out);
    EXPECT_EQ(json["passed"], true);
    EXPECT_EQ(json["explain"][1]["outcome"], "walked");
    EXPECT_EQ(json["explain"][1]["actor"], "0x50000001");
    EXPECT_EQ(json["whyNot"][0]["first"], 0);
    EXPECT_EQ(json["whyNot"][0]["element"], "object/0x80000001");
}

TEST(RunExplain, AnUnknownIdIsBadUsage) {
    const ProcessResult result = run_door_example({"--why-not", "0x80009999"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("0x80009999"));
}

} // namespace
} // namespace sweepscope::test

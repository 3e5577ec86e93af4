#include "core/formats/json/json_field.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

TEST(SelfTestCommand, DoesNotPassDatsThatNoFactAppliesTo) {
    const ProcessResult result = run_cli({"selftest", "--json"});
    EXPECT_EQ(result.status, 1);
    const formats::Json facts = formats::Json::parse(result.out).at("facts");
    EXPECT_GT(facts.size(), 100);
    for (const formats::Json& fact : facts) {
        EXPECT_EQ(fact.at("result"), "not applying");
        EXPECT_TRUE(fact.at("name").is_string() && fact.at("expected").is_object() && fact.at("actual").is_null());
    }
    EXPECT_THAT(run_cli({"selftest"}).out, testing::HasSubstr("Nothing was checked"));
    EXPECT_EQ(run_cli({"selftest", "--dats", "no such folder"}).status, 2);
}

} // namespace
} // namespace sweepscope::test

#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/reference_sweeps.h"
#include "tests/support/world_sql.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

TEST(Query, ABadLineGetsAnErrorAndTheNextIsServed) {
    const std::string good = reference_lines("sweep").front();
    auto lost = nlohmann::json::parse(good);
    lost["from"]["cell"] = "0x77770001";
    const ProcessResult result =
        run_cli({"query", "sweep"}, "\xEF\xBB\xBF" + good + "\r\n\n{\"name\": \n" + lost.dump() + "\n" + good);
    EXPECT_EQ(result.status, 0);
    const auto lines = split(trim(result.out), '\n');
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[0], lines[3]);
    EXPECT_EQ(nlohmann::json::parse(lines[0])["ok"], true);
    EXPECT_EQ(nlohmann::json::parse(lines[1])["line"], 3);
    EXPECT_EQ(nlohmann::json::parse(lines[2])["name"], lost["name"]);
    EXPECT_THAT(nlohmann::json::parse(lines[2])["error"].get<std::string>(), testing::HasSubstr("0x77770001"));
}

TEST(Query, BenchCountsTheSweepsOfOnePass) {
    const auto lines = reference_lines("sweep");
    const auto answer =
        nlohmann::json::parse(run_cli({"query", "bench", "--repeat", "3"}, lines[0] + "\n" + lines[1]).out);
    EXPECT_EQ(answer["sweeps"], 2);
    EXPECT_TRUE(answer["nsPerSweep"].is_number());
    EXPECT_THAT(run_cli({"query", "bench"}, lines[0] + "\n[]").err, testing::HasSubstr("line 2"));
}

TEST(Query, AnUnknownModeOrDeviationIsBadUsage) {
    EXPECT_EQ(run_cli({"query", "fly"}).status, 2);
    const ProcessResult result = run_cli({"query", "sweep", "--deviation", "indor-gate"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::HasSubstr("indoor-gate"));
}

TEST(Query, WarnsOfFilesThatItWentOnWithout) {
    const ScratchFolder folder;
    folder.write("sql/4040.sql", "INSERT INTO `landblock_instance` (`guid`) VALUES (");
    folder.write("sql/weenies.sql", demo_weenies_sql());
    folder.write("scenes.json", "{oops");
    for (const char* dat : {"client_cell_1.dat", "client_portal.dat"}) {
        std::filesystem::copy_file(demo_world_directory() / dat, folder.path() / dat);
    }
    const ProcessResult result =
        run_cli({"query", "sweep", "--dats", to_utf8(folder.path()), "--spawns", to_utf8(folder.path() / "sql")},
                reference_lines("sweep").front());
    EXPECT_EQ(nlohmann::json::parse(result.out)["ok"], true);
    EXPECT_EQ(nlohmann::json::parse(result.out)["lacks"][0]["kind"], "unread-content");
    EXPECT_THAT(result.err, testing::AllOf(testing::HasSubstr("4040.sql"), testing::HasSubstr("scenes.json")));
}

TEST(Query, ExtremeNumbersGetAnErrorThatSaysWhy) {
    const auto error_for = [](const char* pointer, const nlohmann::json& value) {
        auto query = nlohmann::json::parse(reference_lines("sweep").front());
        query[nlohmann::json::json_pointer(pointer)] = value;
        return nlohmann::json::parse(run_cli({"query", "sweep"}, query.dump()).out).value("error", "none");
    };
    EXPECT_THAT(error_for("/to/origin/0", 1e6), testing::HasSubstr("sub-steps"));
    EXPECT_THAT(error_for("/to/origin/0", 1e300), testing::HasSubstr("$.to.origin"));
    EXPECT_THAT(error_for("/to/origin/0", "NaN"), testing::HasSubstr("$.to.origin"));
    EXPECT_THAT(error_for("/mover/spheres/0/3", 0), testing::HasSubstr("0"));
}

} // namespace
} // namespace sweepscope::test

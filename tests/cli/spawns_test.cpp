#include "core/base/files.h"
#include "core/base/resources.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/world_sql.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

TEST(Spawns, ListsRowsAsStatedAndInFileOrder) {
    const ScratchFolder folder;
    const auto file = folder.write("a.sql", weenie_sql(2, "Oak Door", 19, 0x02000005) +
                                                instance_sql(0x74040001, 2, 0x40400000, "83, 105.8, 94") +
                                                instance_sql(0x74040000, 7, 0x40400101, "1, 2, 3"));
    const ProcessResult result = run_cli({"spawns", to_utf8(file), "--json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(nlohmann::json::parse(result.out), nlohmann::json::parse(R"({"instances": [
        {"guid": "0x74040001", "wcid": 2, "cell": "0x40400000", "origin": [83, 105.8, 94], "rotation": [1, 0, 0, 0]},
        {"guid": "0x74040000", "wcid": 7, "cell": "0x40400101", "origin": [1, 2, 3], "rotation": [1, 0, 0, 0]}],
        "weenies": [{"wcid": 2, "name": "Oak Door", "setup": "0x02000005"}]})"));
    EXPECT_THAT(run_cli({"spawns", to_utf8(file)}).out, testing::HasSubstr("Oak Door"));
}

TEST(Spawns, WithDatsAMisplacedInstanceIsAFinding) {
    const ScratchFolder folder;
    const auto check = [&](std::string_view origin) {
        const auto file = folder.write("a.sql", demo_weenies_sql() + instance_sql(0x74040000, 1, 0x40400101, origin));
        return run_cli({"spawns", to_utf8(file), "--dats", to_utf8(demo_world_directory())});
    };
    EXPECT_EQ(check("83, 107.5, 94.005").status, 0);
    const ProcessResult wrong = check("83, 112.2, 94.005");
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, testing::HasSubstr("names cell 0x40400101, but is in 0x40400103"));
}

TEST(Spawns, ABadFileIsNamedAndInAFolderCostsOnlyItself) {
    const ScratchFolder folder;
    const auto bad = folder.write("0102.sql", "\nINSERT INTO landblock_instance (guid");
    folder.write("0103.sql", instance_sql(0x70103000, 1, 0x01030001, "1, 2, 3"));
    const ProcessResult alone = run_cli({"spawns", to_utf8(bad)});
    EXPECT_EQ(alone.status, 2);
    EXPECT_THAT(alone.err, testing::HasSubstr("0102.sql:2"));
    const ProcessResult among = run_cli({"spawns", to_utf8(folder.path())});
    EXPECT_EQ(among.status, 2);
    EXPECT_THAT(among.out, testing::HasSubstr("0x70103000"));
}

} // namespace
} // namespace sweepscope::test

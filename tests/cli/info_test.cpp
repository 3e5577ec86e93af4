#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/engine/dat/folder.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

TEST(Info, SummarisesTheDemoWorld) {
    const ProcessResult text = run_cli({"info"});
    EXPECT_EQ(text.status, 0);
    EXPECT_THAT(text.out, testing::AllOf(HasSubstr("portal dat, 1092608 bytes, iteration 1, 213 records"),
                                         testing::ContainsRegex("EnvCell +282"), HasSubstr("No damage found")));
    const ProcessResult verified = run_cli({"info", "--verify", "--json"});
    const auto json = nlohmann::json::parse(verified.out);
    EXPECT_EQ(verified.status, 0);
    EXPECT_EQ(json["records"], 213 + 2338);
    EXPECT_EQ(json["damaged"], nlohmann::json::array());
}

TEST(Info, VerifyNamesTheOneDamagedRecord) {
    const dat::Folder demo(demo_world_directory());
    const DatId human{0x02000001};
    std::string portal = read_file(demo_world_directory() / "client_portal.dat");
    portal.replace(demo.files()[0]->entries(human, human).front().offset + 12, 4, "\xFF\xFF\xFF\x7F");
    const ScratchFolder scratch;
    scratch.write("client_portal.dat", portal);
    scratch.write("client_cell_1.dat", read_file(demo_world_directory() / "client_cell_1.dat"));

    EXPECT_EQ(run_cli({"info", "--dats", to_utf8(scratch.path())}).status, 0);
    const ProcessResult result = run_cli({"info", "--verify", "--json", "--dats", to_utf8(scratch.path())});
    const auto damaged = nlohmann::json::parse(result.out)["damaged"];
    EXPECT_EQ(result.status, 1);
    ASSERT_EQ(damaged.size(), 1);
    EXPECT_EQ(damaged[0]["id"], "0x02000001");
    EXPECT_THAT(damaged[0]["error"], HasSubstr("client_portal.dat: Setup 0x02000001: at byte 12: 2147483647 parts"));
}

TEST(Info, AFolderWithoutDatsIsBadInput) {
    const ScratchFolder scratch;
    const ProcessResult result = run_cli({"info", "--json", "--dats", to_utf8(scratch.path())});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("holds no usable dats"));
}

} // namespace
} // namespace sweepscope::test

#include "core/base/files.h"
#include "core/tools/audit/journal.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

ProcessResult audit_faults(std::vector<std::string> more) {
    more.insert(more.begin(), {"audit", "--landblock", "0x0340"});
    return run_cli(more);
}

nlohmann::json findings_in(const ProcessResult& result) {
    return nlohmann::json::parse(result.out).at("findings");
}

TEST(AuditCommand, PrintsFindingsAndExitsWith1OnAnError) {
    const ProcessResult result = audit_faults({"--scene", "faults", "--kind", "door-gap", "--json"});
    EXPECT_EQ(result.status, 1);
    const nlohmann::json findings = findings_in(result);
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0]["kind"], "door-gap");
    EXPECT_EQ(findings[0]["severity"], "error");
    EXPECT_EQ(findings[0]["cell"], "0x03400111");
    EXPECT_NEAR(findings[0]["where"][0].get<double>(), 40.95, 0.3);
    EXPECT_THAT(findings[0]["message"].get<std::string>(), HasSubstr("narrow-door"));
}

TEST(AuditCommand, WarningsAloneExitWith0) {
    const ProcessResult result = run_cli({"audit", "--landblock", "4040ffff", "--data-only"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr("warning: building-overhang"));
    EXPECT_THAT(result.out, HasSubstr("1 landblock: 0 errors"));
}

TEST(AuditCommand, FailsOnlyOnWhatTheBaselineLacks) {
    const ScratchFolder scratch;
    const std::string baseline = to_utf8(scratch.path() / "baseline.json");
    EXPECT_EQ(audit_faults({"-o", baseline}).status, 1);
    EXPECT_EQ(audit_faults({"--baseline", baseline}).status, 0);
    const ProcessResult worse = audit_faults({"--scene", "faults", "--baseline", baseline, "--json"});
    EXPECT_EQ(worse.status, 1);
    ASSERT_EQ(findings_in(worse).size(), 1);
    EXPECT_EQ(findings_in(worse)[0]["kind"], "door-gap");
}

TEST(AuditCommand, SavedScenariosRun) {
    const ScratchFolder scratch;
    int count = 0;
    for (const nlohmann::json& finding :
         findings_in(audit_faults({"--scene", "faults", "--json", "--scenarios", to_utf8(scratch.path() / "new")}))) {
        if (finding.contains("scenarioFile")) {
            EXPECT_EQ(run_cli({"run", finding["scenarioFile"]}).status, 0) << finding;
            ++count;
        }
    }
    EXPECT_EQ(count, 5);
}

TEST(AuditCommand, AShardHasItsOwnLandblocks) {
    EXPECT_EQ(audit_faults({"--landblock", "0x0140", "--data-only", "--shard", "1/2"}).status, 0);
    EXPECT_EQ(audit_faults({"--landblock", "0x0140", "--data-only", "--shard", "2/2"}).status, 1);
}

TEST(AuditCommand, ResumesWithoutRepeatingALandblock) {
    const ScratchFolder scratch;
    const std::filesystem::path path = scratch.path() / "journal.jsonl";
    const std::array landblocks{LandblockId{0x0140}, LandblockId{0x0340}};
    audit::Journal(path, *open_world({}), landblocks, {})
        .record(landblocks[0],
                {{audit::FindingKind::Jam, audit::Severity::Note, {0x01400100}, zero_vector, "From before."}});

    const nlohmann::json findings =
        findings_in(audit_faults({"--landblock", "0x0140", "--resume", to_utf8(path), "--json"}));
    EXPECT_EQ(findings[0]["message"], "From before.");
    EXPECT_EQ(findings.size(), 1 + findings_in(audit_faults({"--json"})).size());
    EXPECT_FALSE(std::filesystem::exists(path));
}

TEST(AuditCommand, BadUsageExitsWith2AndSaysWhy) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--landblock", "0x7777"}, "no landblock 0x7777FFFF"},
        {{"--landblock", "town"}, "not an id"},
        {{"--shard", "3/2"}, "not a shard"},
        {{"--kind", "hole"}, "into-void"},
        {{"--kind", "jam", "--data-only"}, "only by sweeping"},
        {{"--setup", "0x0200FFFF"}, "0x0200FFFF"},
        {{"--setup", "0x02000009"}, "no spheres"},
        {{"--scale", "0"}, "scale must be"},
        {{"--baseline", "absent.json"}, "absent.json"}};
    for (const auto& [arguments, message] : cases) {
        const ProcessResult result = audit_faults(arguments);
        EXPECT_EQ(result.status, 2) << message;
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

} // namespace
} // namespace sweepscope::test

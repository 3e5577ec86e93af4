#include "core/base/files.h"
#include "tests/support/process.h"
#include "tests/support/world_sql.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Words = std::vector<std::string>;

std::string sample(std::string_view name) {
    return to_utf8(content_sample(name));
}

struct ContentCheck {
    int status = 0;
    nlohmann::json json;

    /// "0x74040001 error wrong-cell spawn" for each finding.
    Words findings() const {
        Words lines;
        for (const auto& finding : json["findings"]) {
            const auto at = [&finding](const char* key) { return finding.value(key, std::string()); };
            lines.push_back(fmt::format("{} {} {} {}", finding["guid"].is_null() ? "-" : at("guid"), at("severity"),
                                        at("kind"), at("subject")));
        }
        return lines;
    }
    std::string message(std::size_t index) const { return json["findings"].at(index)["message"]; }
};

ContentCheck check_content(Words arguments) {
    arguments.insert(arguments.begin(), {"spawns", "--check", "--json"});
    const ProcessResult result = run_cli(arguments);
    return {result.status, nlohmann::json::parse(result.out)};
}

/// Those samples that have no weenies take the hamlet's.
ContentCheck check_in_dungeon(std::string_view name, const std::string& fail_on = "error") {
    return check_content({sample("hamlet"), sample(name), "--landblock", "0140", "--fail-on", fail_on});
}

ProcessResult audit_content(const std::string& landblock, Words more) {
    more.insert(more.begin(), {"audit", "--data-only", "--landblock", landblock});
    return run_cli(more);
}

TEST(Content, EveryFaultOfTheHamletIsReportedWithItsRow) {
    const ContentCheck hamlet = check_content({sample("hamlet")});
    EXPECT_EQ(hamlet.status, 1);
    EXPECT_THAT(hamlet.findings(),
                ElementsAre("0x74040001 error wrong-cell spawn", "0x74040003 error wrong-cell spawn",
                            "0x74040003 error in-solid spawn", "0x74040003 error cannot-be-placed spawn",
                            "0x74040004 error cannot-be-placed spawn", "0x74040005 error wrong-cell child",
                            "0x74040006 error wrong-cell destination", "0x74040007 warning floating spawn",
                            "0x74040008 warning unknown-weenie spawn", "0x74040009 warning orphan-child spawn",
                            "0x7404000A warning bad-rotation spawn", "0x7A9B4001 warning foreign-guid spawn"));
    EXPECT_THAT(hamlet.json["findings"][0]["row"].get<std::string>(), testing::EndsWith("4040.sql:8"));
    EXPECT_THAT(hamlet.json["findings"][5]["row"].get<std::string>(), HasSubstr("90006 Ogre Boss Gen.sql:"));
    EXPECT_THAT(hamlet.message(4), HasSubstr("too tall"));
    EXPECT_EQ(hamlet.json["missing"], 1);
}

TEST(Content, AWcidThatAWholeWorldLacksIsAnError) {
    const ContentCheck dump = check_content({sample("dump.sql.zip")});
    EXPECT_EQ(dump.json["instances"].size(), 12);
    EXPECT_THAT(dump.findings(), testing::Contains("0x74040008 error unknown-weenie spawn"));
}

TEST(Content, AContentFolderHasJsonAndSql) {
    const ContentCheck folder = check_content({sample("content-folder")});
    EXPECT_THAT(folder.findings(), ElementsAre("0x74040001 error wrong-cell spawn"));
    EXPECT_EQ(folder.json["instances"].size(), 1);
    EXPECT_EQ(folder.json["weenies"].size(), 2);
}

TEST(Content, OnlyTheChosenLayerIsInTheWay) {
    EXPECT_EQ(run_cli({"run", sample("variation/walk.sweep")}).status, 0);
    EXPECT_EQ(run_cli({"run", sample("variation/walk.sweep"), "--variation", "1"}).status, 1);
    EXPECT_EQ(check_content({sample("variation/layer.sql")}).json["instances"][0]["variation"], 1);
}

TEST(Content, WhatCanNeverWorkIsAnError) {
    const ContentCheck portal = check_content({sample("portal-destination.sql")});
    EXPECT_THAT(portal.message(0), HasSubstr("names cell 0x01400101, but is in 0x0140018C"));
    const ContentCheck child = check_content({sample("generator-child.sql")});
    EXPECT_THAT(child.message(0), HasSubstr("[4, -7, -5.995], which is in no cell"));
    const ContentCheck border = check_content({sample("border-spawn.sql")});
    EXPECT_THAT(border.findings(), ElementsAre("0x74040003 error cannot-be-placed spawn"));
    EXPECT_THAT(border.message(0), HasSubstr("landblock 0x4140"));
    const ContentCheck repeat = check_in_dungeon("duplicate-guid.sql");
    EXPECT_THAT(repeat.findings(), ElementsAre("0x70140000 error repeated-guid spawn"));
    EXPECT_EQ(repeat.json["instances"][0]["wcid"], 90001);
    EXPECT_THAT((std::array{portal.status, child.status, border.status, repeat.status}), testing::Each(1));
    EXPECT_EQ(run_cli({"spawns", sample("duplicate-guid.sql")}).status, 1);

    const ProcessResult lost =
        audit_content("0140", {"--spawns", sample("hamlet"), "--spawns", sample("in-the-void.sql")});
    EXPECT_EQ(lost.status, 1);
    EXPECT_THAT(lost.out, testing::AllOf(HasSubstr("error: misplaced-spawn"), HasSubstr("(in-the-void.sql:5)")));
}

TEST(Content, AWarningFailsOnlyIfAsked) {
    EXPECT_THAT(check_content({sample("bad-rotation.sql")}).message(0), HasSubstr("rotation of length 0"));
    const ContentCheck floating = check_content({sample("floating-spawn.sql")});
    EXPECT_THAT(floating.message(0), HasSubstr("5 m above the ground"));
    EXPECT_EQ(floating.status, 0);
    const ContentCheck door = check_in_dungeon("door-turned.sql", "warning");
    EXPECT_THAT(door.findings(), ElementsAre("0x70140000 warning open-doorway spawn"));
    EXPECT_EQ(door.status, 1);
}

TEST(Content, WhatWasNotReadOrNotKnownNeverExitsZero) {
    const ScratchFolder folder;
    const std::string man = instance_sql(0x74040000, 1, 0x4040001D, "83, 100, 94");
    const ContentCheck skipped =
        check_content({to_utf8(folder.write("a.sql", demo_weenies_sql() + man + "UPDATE weenie SET type = 1;"))});
    EXPECT_EQ(skipped.status, 1);
    EXPECT_EQ(skipped.json["skipped"], 1);
    EXPECT_THAT(run_cli({"spawns", to_utf8(folder.path())}).out, HasSubstr("1 record skipped"));
    EXPECT_EQ(check_content({to_utf8(folder.write("a.sql", man))}).status, 1);
    EXPECT_EQ(run_cli({"spawns", to_utf8(folder.write("a.sql", "-- nothing"))}).status, 2);
    EXPECT_EQ(run_cli({"spawns", sample("door-typo")}).status, 2);
}

TEST(Content, ABaselineExcusesOnlyWhatItHasAndHoldsNoFolder) {
    const ScratchFolder folder;
    const std::string report = to_utf8(folder.path() / "known.json");
    EXPECT_EQ(check_content({sample("hamlet"), "--report", report}).status, 1);
    EXPECT_THAT(read_file(path_from_utf8(report)), testing::Not(HasSubstr("inputs")));
    EXPECT_EQ(check_content({sample("hamlet"), "--baseline", report, "--fail-on", "warning"}).status, 0);
    const ContentCheck worse = check_content({sample("hamlet"), sample("duplicate-guid.sql"), "--baseline", report});
    EXPECT_THAT(worse.findings(), ElementsAre("0x70140000 error repeated-guid spawn"));
    EXPECT_EQ(run_cli({"spawns", sample("hamlet"), "--baseline", report, "--report", report}).status, 2);
}

TEST(Content, AnAuditTakesTheSameOptions) {
    const ScratchFolder folder;
    const std::string report = to_utf8(folder.path() / "report.json");
    const auto audit = [](Words more) {
        more.insert(more.end(), {"--spawns", sample("floating-spawn.sql"), "--kind", "bad-spawn"});
        return audit_content("4040", more).status;
    };
    EXPECT_EQ(audit({"--report", report}), 0);
    EXPECT_EQ(audit({"--fail-on", "warning"}), 1);
    EXPECT_EQ(audit({"--fail-on", "warning", "--baseline", report}), 0);
    EXPECT_EQ(audit({"--fail-on", "warning", "--changed", "README.md"}), 0);
    EXPECT_EQ(audit({"--weenie", "1"}), 2);
    EXPECT_EQ(audit_content("0340", {"--spawns", sample("door-typo")}).status, 2);
}

TEST(Content, AnAuditsBaselineExcusesWhatThatOfSpawnsDoes) {
    const ScratchFolder folder;
    const std::string known = to_utf8(folder.path() / "known.json");
    for (const char* source : {"hamlet", "dump.sql"}) {
        const ProcessResult first = audit_content("4040", {"--spawns", sample(source), "--report", known});
        EXPECT_EQ(first.err.find("not checked") != std::string::npos, source == std::string("hamlet"));
        EXPECT_EQ(audit_content("4040", {"--spawns", sample(source), "--baseline", known}).status, 0) << source;
    }
}

TEST(Content, ADoorIsAuditedWhateverItsFileIsCalled) {
    const ScratchFolder folder;
    folder.write("00412 Door.sql", read_file(content_sample("door/00412 Door.sql")));
    folder.write("20250114_add_door.sql", read_file(content_sample("door/0340.sql")));
    const ProcessResult result =
        run_cli({"audit", "--landblock", "0340", "--spawns", to_utf8(folder.path()), "--kind", "door-gap"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("error: door-gap"));
}

TEST(Content, APullRequestChecksWhatItsFilesCanAffect) {
    const std::string ogre = sample("hamlet/Database/Patches/9 WeenieDefaults/90003 Cave Ogre.sql");
    const auto changing = [](const std::string& file) {
        return check_content({sample("hamlet"), sample("door-turned.sql"), "--changed", file}).json["instances"].size();
    };
    EXPECT_EQ(changing(sample("door-turned.sql")), 1);
    EXPECT_EQ(changing(ogre), 12);
    EXPECT_EQ(changing("README.md"), 0);
    EXPECT_EQ(changing("deleted.sql"), 13);
    EXPECT_EQ(
        run_cli({"spawns", sample("hamlet"), "--check", "--changed-list", "-"}, "README.md\r\n" + ogre + "\r\n").status,
        1);
    EXPECT_EQ(run_cli({"spawns", sample("hamlet"), "--changed", sample("dump.sql")}).status, 2);
}

} // namespace
} // namespace sweepscope::test

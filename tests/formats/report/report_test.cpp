#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/report/report_file.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>
#include <pugixml.hpp>

namespace sweepscope::formats {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Report two_causes() {
    Report report{.command = "replay", .subject = "/home/ann/walk.jsonl", .summary = {"3 of 9 differ."}, .records = 9};
    report.differences = {{2, fingerprint("a")}, {5, fingerprint("b")}, {7, fingerprint("c")}};
    report.causes = {{"step_up", {"a-switch"}, {2, 5}, "It steps too high."}, {"edge_slide", {}, {7}, "It sticks."}};
    return report;
}

std::size_t count_in_xml(const Report& report, const char* path) {
    pugi::xml_document document;
    EXPECT_TRUE(document.load_string(to_junit(report).c_str()));
    return document.select_nodes(path).size();
}

TEST(Report, JsonHasTheFixedKeysAndTheCommandsOwn) {
    Report report = two_causes();
    report.extra["seed"] = 4;
    report.causes[0].extra["simplest"] = 5;
    const Json json = to_json(report);
    EXPECT_EQ(json["records"], 9);
    EXPECT_EQ(json["differing"], 3);
    EXPECT_EQ(json["skipped"], 0);
    EXPECT_EQ(json["seed"], 4);
    EXPECT_EQ(
        to_line(json["causes"][0]),
        R"({"function":"step_up","switches":["a-switch"],"records":[2,5],"text":"It steps too high.","simplest":5})");
}

TEST(Report, ABaselineExcusesWhatItHasWhereverThatNowStands) {
    const test::ScratchFolder folder;
    write_report(two_causes(), folder.path() / "known.JSON");
    Report later = two_causes();
    later.differences = {{2, fingerprint("c")}, {5, fingerprint("a")}, {7, fingerprint("d")}};
    apply_baseline(later, read_baseline(folder.path() / "known.JSON"));
    EXPECT_EQ(new_failures(later), 1);
    EXPECT_EQ(later.summary.back(), "Against the baseline: 1 new, 2 known, and 1 no longer found.");
    EXPECT_EQ(count_in_xml(later, "//testcase[@name='edge_slide']/failure"), 1);
    EXPECT_EQ(count_in_xml(later, "//failure"), 1);
    EXPECT_EQ(count_in_xml(later, "//skipped"), 1);
}

TEST(Report, AStoredBaselineOfVersion1StillExcusesItsRecord) {
    const SweepRequest request{human_mover(), {CellId{0x40400001}, Frame{{1, 2, 3}}}, {CellId{0x40400001}, {}}};
    const Baseline stored = parse_baseline(
        R"({"format": "sweepscope-report", "version": 1, "baseline": ["af63dc4c8601ec8c", "406a628645286638"]})",
        "old.json");
    EXPECT_TRUE(stored.contains(fingerprint("a")));
    EXPECT_TRUE(stored.contains(fingerprint(request, "doors")));
    EXPECT_FALSE(stored.contains(fingerprint(request, "empty")));
}

TEST(Report, WhatIsNoBaselineIsRefusedWithItsCause) {
    const auto refusal = [](std::string_view text, const char* cause) {
        EXPECT_THAT([&] { parse_baseline(text, "b.json"); }, ThrowsMessage<Error>(HasSubstr(cause)));
    };
    refusal(to_junit(two_causes()), "b.json: a baseline is a report in JSON");
    refusal("{}", "this is not a report");
    refusal(R"({"format": "sweepscope-report", "version": 2})", "newer Sweepscope");
    refusal(R"({"format": "sweepscope-report", "version": 1, "baseline": ["x"]})", "baseline[0]: expected 16 hex");
    EXPECT_THAT([] { report_format_of("out.txt"); }, ThrowsMessage<Error>(HasSubstr(".json, .xml")));
}

TEST(Report, JUnitFailsExactlyWhenTheRunDoes) {
    Report report{.command = "audit"};
    report.findings = {{"jam", "note", "0x40400001", "Tight.", false}};
    EXPECT_EQ(count_in_xml(report, "//failure"), 0);
    report.coverage.add(GapKind::Undecided, "record 3: the door has no model");
    EXPECT_EQ(count_in_xml(report, "//failure"), 1);
    report.differences = {{4, {}}};
    EXPECT_EQ(count_in_xml(report, "//failure"), 2);
    report.findings[0].fails = true;
    EXPECT_EQ(count_in_xml(report, "//testsuite[@failures=3]//failure"), 3);
}

TEST(Report, UsersTextStaysText) {
    Report report = two_causes();
    report.causes[0].text = "</failure><b>x</b> \x01\xFF [a](b) step_up";
    report.tables = {{"Rules", {"Name"}, {{"a|b\nc"}}}};
    EXPECT_EQ(count_in_xml(report, "//b"), 0);
    EXPECT_THAT(to_junit(report), HasSubstr("&lt;/b&gt;  \xEF\xBF\xBD [a]"));
    EXPECT_THAT(to_markdown(report), HasSubstr(R"(\<b\>x\</b\>)"));
    EXPECT_THAT(to_markdown(report), HasSubstr(R"(\[a\](b) step_up)"));
    EXPECT_THAT(to_markdown(report), HasSubstr(R"(| a\|b c |)"));
}

TEST(Report, HoldsNoFolderOfTheUsers) {
    EXPECT_EQ(without_folders(R"(at Sweep() in C:\Users\Ann Lee\src\Port.cs:line 4)"), "at Sweep() in Port.cs:line 4");
    EXPECT_EQ(without_folders("'/home/ann/a.sql' and ../ann/b.sql: bad"), "'a.sql' and b.sql: bad");
    EXPECT_EQ(without_folders(R"(\\nas\ann\dats ~/ann/x)"), "dats x");
    EXPECT_EQ(without_folders("4 m/s, 1 / 2, Patches/4040.sql"), "4 m/s, 1 / 2, Patches/4040.sql");
    Report report = two_causes();
    report.extra["more"] = {"/home/ann/x"};
    for (const std::string& text : {to_line(to_json(report)), to_junit(report), to_markdown(report)}) {
        EXPECT_THAT(text, HasSubstr("walk.jsonl"));
        EXPECT_THAT(text, Not(HasSubstr("ann/")));
    }
}

} // namespace
} // namespace sweepscope::formats

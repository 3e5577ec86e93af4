#include "core/formats/report/report_file.h"
#include "core/formats/report/report_text.h"

#include <fmt/ranges.h>
#include <pugixml.hpp>

#include <sstream>

namespace sweepscope::formats {
namespace {

enum class TestOutcome : std::uint8_t { Passed, Failed, Excused };

struct TestCase {
    std::string name;
    TestOutcome outcome = TestOutcome::Passed;
    std::string text;
};

// One for each cause, and one for the differences that have none.
std::vector<TestCase> difference_tests(const Report& report) {
    std::set<std::size_t> fresh;
    for (const ReportDifference& difference : report.differences) {
        if (!difference.known) {
            fresh.insert(difference.index);
        }
    }
    std::set<std::size_t> unexplained = fresh;
    std::vector<TestCase> tests;
    for (const ReportCause& cause : report.causes) {
        const bool fails = std::ranges::any_of(cause.records, [&](std::size_t i) { return fresh.contains(i); });
        tests.push_back({title_of(cause), fails ? TestOutcome::Failed : TestOutcome::Excused,
                         fmt::format("{}\n{}", cause.text, records_sentence(cause.records))});
        std::ranges::for_each(cause.records, [&](std::size_t index) { unexplained.erase(index); });
    }
    if (!unexplained.empty()) {
        tests.push_back({"differences with no cause", TestOutcome::Failed,
                         records_sentence(std::vector(unexplained.begin(), unexplained.end()))});
    }
    return tests;
}

std::vector<TestCase> tests_of(const Report& report) {
    std::vector<TestCase> tests = difference_tests(report);
    for (const ReportFinding& finding : report.findings) {
        tests.push_back({fmt::format("{} at {}", finding.kind, finding.place),
                         finding.fails && !finding.known ? TestOutcome::Failed : TestOutcome::Excused,
                         fmt::format("{}: {}", finding.severity, finding.text)});
    }
    tests.push_back({"everything was checked", report.coverage.complete() ? TestOutcome::Passed : TestOutcome::Failed,
                     gaps_text(report.coverage)});
    return tests;
}

void append_test(pugi::xml_node suite, const TestCase& test, const std::string& class_name) {
    pugi::xml_node node = suite.append_child("testcase");
    node.append_attribute("classname") = class_name.c_str();
    node.append_attribute("name") = publishable(test.name).c_str();
    if (test.outcome != TestOutcome::Passed) {
        const std::string text = publishable(test.text);
        pugi::xml_node verdict = node.append_child(test.outcome == TestOutcome::Failed ? "failure" : "skipped");
        verdict.append_attribute("message") = text.substr(0, text.find('\n')).c_str();
        verdict.text() = text.c_str();
    }
}

} // namespace

std::string to_junit(const Report& report) {
    const std::vector<TestCase> tests = tests_of(report);
    const std::string class_name = "sweepscope." + report.command;
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    suite.append_attribute("name") = publishable(fmt::format("{} {}", report.command, report.subject)).c_str();
    suite.append_attribute("tests") = tests.size();
    suite.append_attribute("failures") = std::ranges::count(tests, TestOutcome::Failed, &TestCase::outcome);
    suite.append_attribute("errors") = 0;
    suite.append_attribute("skipped") = std::ranges::count(tests, TestOutcome::Excused, &TestCase::outcome);
    for (const TestCase& test : tests) {
        append_test(suite, test, class_name);
    }
    suite.append_child("system-out").text() = publishable(fmt::format("{}", fmt::join(report.summary, "\n"))).c_str();
    std::ostringstream text;
    document.save(text, "  ", pugi::format_default, pugi::encoding_utf8);
    return text.str();
}

} // namespace sweepscope::formats

#include "core/tools/selftest/selftest.h"

#include <fmt/ranges.h>

namespace sweepscope::selftest {
namespace {

std::string section(const SelfTest& test, Result result, std::string_view title) {
    std::string text;
    for (const CheckedFact& outcome : test.outcomes) {
        if (outcome.result == result) {
            text += fmt::format("- {} [{}]{}{}\n", outcome.fact.name, outcome.fact.source,
                                outcome.reason.empty() ? "" : ": ", outcome.reason);
        }
    }
    return text.empty() ? "" : fmt::format("\n{}:\n{}", title, text);
}

/// Dats of another iteration give every fact the same reason, which is said once.
std::string unmeasured_section(const SelfTest& test) {
    std::map<std::string, std::vector<std::string>> by_reason;
    for (const CheckedFact& outcome : test.outcomes) {
        if (outcome.result == Result::NotApplying) {
            by_reason[outcome.reason].push_back(outcome.fact.name);
        }
    }
    std::string text;
    for (const auto& [reason, names] : by_reason) {
        text += fmt::format("- {}: {}\n", names.size() == 1 ? names.front() : counted(names.size(), "fact"), reason);
    }
    return text.empty() ? "" : "\nNot applying:\n" + text;
}

} // namespace

std::string headline(const SelfTest& test) {
    const std::size_t total = test.outcomes.size();
    if (test.count(Result::NotApplying) == total) {
        return fmt::format("Nothing was checked: none of the {} applies to these dats. They are about the game's own "
                           "dats, as they were when it closed in 2017.",
                           counted(total, "fact"));
    }
    return fmt::format("Of {}: {} holding, {} failing, {} differing from another engine, {} not applying.",
                       counted(total, "fact"), test.count(Result::Holds), test.count(Result::Fails),
                       test.count(Result::Differs), test.count(Result::NotApplying));
}

std::string summary_text(const SelfTest& test, bool every_fact) {
    return fmt::format(
        "Sweepscope {} self-test\n{}\n{}{}{}{}\n{}\n", SWEEPSCOPE_VERSION, fmt::join(test.dats, "\n"),
        section(test, Result::Fails, "Failing"),
        section(test, Result::Differs, "Differing from another engine's output, which may be the one at fault"),
        every_fact ? section(test, Result::NotApplying, "Not applying") : unmeasured_section(test),
        every_fact ? section(test, Result::Holds, "Holding") : "", headline(test));
}

} // namespace sweepscope::selftest

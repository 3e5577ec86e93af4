#include "core/tools/conform/conformance_report.h"

#include "core/base/files.h"
#include "core/formats/json/recorded_answer_json.h"
#include "core/tools/conform/case_file.h"
#include "core/tools/explain/phrases.h"

#include <fmt/ranges.h>

namespace sweepscope::conform {
namespace {

struct RuleScore {
    std::string_view name;
    std::size_t cases = 0;
    std::size_t passed = 0;
};

template <class Rule, class Set>
std::vector<RuleScore> scores_of(const Conformance& run, Set CaseVerdict::* reached,
                                 std::initializer_list<Rule> left_out) {
    std::vector<RuleScore> scores;
    for (const auto& [rule, name] : names_of(Rule{})) {
        if (std::ranges::count(left_out, rule) > 0) {
            continue;
        }
        RuleScore& score = scores.emplace_back(RuleScore{name});
        for (const CaseVerdict& verdict : run.verdicts) {
            if (verdict.outcome != CaseStatus::Undecided && (verdict.*reached)[static_cast<std::size_t>(rule)]) {
                ++score.cases;
                score.passed += verdict.outcome == CaseStatus::Passed ? 1 : 0;
            }
        }
    }
    return scores;
}

// Rounded down, so that 100% means all.
std::string share_passed(const RuleScore& score) {
    return score.cases == 0 ? "untested" : fmt::format("{}%", score.passed * 100 / score.cases);
}

void add_scores(formats::Report& report, std::span<const RuleScore> scores, const char* title, const char* kind) {
    formats::ReportTable table{title, {capitalised(kind), "Cases", "Passed", "Share"}};
    for (const RuleScore& score : scores) {
        table.rows.push_back(
            {std::string(score.name), std::to_string(score.cases), std::to_string(score.passed), share_passed(score)});
        report.extra["rules"].push_back(
            {{"name", score.name}, {"kind", kind}, {"cases", score.cases}, {"passed", score.passed}});
    }
    report.tables.push_back(std::move(table));
}

void add_rules(formats::Report& report, const Conformance& run) {
    // What is left out is not retail's, or is no part of a sweep or a placement.
    add_scores(report, scores_of(run, &CaseVerdict::calls, {Call::RadialQuery, Call::CheckCollisions}),
               "Retail's functions", "function");
    const auto rules = scores_of(run, &CaseVerdict::reasons, {Reason::SkippedByRules});
    add_scores(report, rules, "Retail's rules", "rule");
    const auto untested = static_cast<std::size_t>(std::ranges::count(rules, 0U, &RuleScore::cases));
    const auto whole = static_cast<std::size_t>(
        std::ranges::count_if(rules, [](const RuleScore& score) { return score.passed == score.cases; }));
    report.summary.push_back(
        fmt::format("Of retail's {} rules, {} passed in every case, {} did not, and {} went untested.", rules.size(),
                    whole - untested, rules.size() - whole, untested));
}

void add_keys_left_out(formats::Report& report, const Conformance& run) {
    std::vector<formats::AnswerKeys> answers;
    for (const Reply& reply : run.replies) {
        if (reply.fate == Fate::Answered) {
            answers.push_back(reply.answer.keys());
        }
    }
    std::vector<std::string> phrases;
    formats::Json& names = report.extra["notCompared"] = formats::Json::array();
    for (const auto& entry : names_of(formats::AnswerKey{})) {
        const auto lacking = static_cast<std::size_t>(
            std::ranges::count_if(answers, [&](formats::AnswerKeys keys) { return !keys.has(entry.value); }));
        if (lacking > 0 && entry.value != formats::AnswerKey::Error) {
            names.push_back(entry.name);
            phrases.push_back(lacking == answers.size()
                                  ? std::string(entry.name)
                                  : fmt::format("{} (in {})", entry.name, counted(lacking, "answer")));
        }
    }
    if (!phrases.empty()) {
        report.summary.push_back(
            fmt::format("The engine left out these keys, so they were not compared: {}.", fmt::join(phrases, ", ")));
    }
}

std::string verdict_sentence(const Conformance& run, const Rules& rules) {
    std::vector parts{fmt::format("{} of {} match {}", run.count(CaseStatus::Passed), counted(run.cases.size(), "case"),
                                  explain::rules_name(rules))};
    for (const auto& [outcome, form] : {std::pair{CaseStatus::Differs, "{} differ"},
                                        {CaseStatus::Failed, "the engine failed on {}"},
                                        {CaseStatus::Undecided, "{} could not be judged"}}) {
        if (const std::size_t count = run.count(outcome); count > 0) {
            parts.push_back(fmt::format(fmt::runtime(form), count));
        }
    }
    return fmt::format("{}.", fmt::join(parts, "; "));
}

// The keys in which the two answers differ, side by side.
std::string example_text(const FailingCase& example, const formats::Json& retail, RequestRunner& runner) {
    formats::Json query = query_of(example.example, runner);
    query.erase("nearby");
    std::string text = fmt::format("\nA small case that shows it: {}", formats::to_line(query));
    if (example.reply.fate != Fate::Answered) {
        return text;
    }
    const formats::Json theirs = formats::to_json(example.reply.answer);
    const formats::AnswerKeys keys = differing_keys(example.example, example.reply.answer, runner);
    const formats::AnswerKeys traces{formats::AnswerKey::Steps, formats::AnswerKey::Calls};
    for (const auto& [key, name] : names_of(formats::AnswerKey{})) {
        std::string path = fmt::format("/{}", name);
        std::ranges::replace(path, '.', '/');
        const formats::Json::json_pointer pointer(path);
        if (keys.has(key) && (!traces.has(key) || traces.has_all(keys)) && retail.contains(pointer)) {
            text += fmt::format("\nIts {} should be {}, and the engine gives {}.", name,
                                formats::to_line(retail[pointer]), formats::to_line(theirs[pointer]));
        }
    }
    return text;
}

formats::ReportCause cause_of(const EngineFault& fault, RequestRunner& runner) {
    const Case& example = fault.example.example;
    formats::Json line = query_of(example, runner);
    line["expect"] = runner.answer(example.request, example.surroundings);
    formats::ReportCause cause{fault.function, fault.switches, fault.cases,
                               fault.text + example_text(fault.example, line["expect"], runner)};
    cause.extra["example"] = std::move(line);
    cause.extra["answer"] = formats::to_json(fault.example.reply.answer);
    return cause;
}

} // namespace

formats::Report conformance_report(const Conformance& run, const EngineOptions& engine, RequestRunner& runner) {
    formats::Report report{.command = "conform",
                           .subject = to_utf8(path_from_utf8(engine.command.front()).filename()),
                           .summary = {verdict_sentence(run, runner.view().rules())},
                           .records = run.cases.size(),
                           .coverage = run.coverage};
    report.extra = {
        {"passed", run.count(CaseStatus::Passed)}, {"failed", run.count(CaseStatus::Failed)}, {"aimed", run.aimed}};
    for (std::size_t i = 0; i < run.cases.size(); ++i) {
        const Case& one = run.cases[i];
        if (const CaseStatus outcome = run.verdicts[i].outcome;
            outcome == CaseStatus::Differs || outcome == CaseStatus::Failed) {
            // A crash is news even on a case that is known to differ.
            const std::string context = fmt::format("{}{}", one.surroundings.scene.value_or(""),
                                                    outcome == CaseStatus::Failed ? "|failed" : "");
            report.differences.push_back({i, formats::fingerprint(one.request, context)});
        }
    }
    for (const EngineFault& fault : run.faults) {
        report.causes.push_back(cause_of(fault, runner));
    }
    std::ranges::copy(run.alternatives, std::back_inserter(report.causes));
    if (!run.resemblance.empty()) {
        report.summary.push_back(run.resemblance);
    }
    add_rules(report, run);
    add_keys_left_out(report, run);
    if (run.aimed > 0) {
        report.summary.push_back(
            fmt::format("To settle doubts, the engine was also asked {} aimed at the suspected rules. They "
                        "count only in the evidence for each cause.",
                        counted(run.aimed, "further case")));
    }
    if (run.chatter > 0) {
        report.summary.push_back(
            fmt::format("Besides its answers the engine wrote {} to stdout, which were passed over.",
                        counted(run.chatter, "other line")));
    }
    return report;
}

} // namespace sweepscope::conform

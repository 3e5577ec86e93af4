#include "core/tools/conform/verdict.h"

namespace sweepscope::conform {
namespace {

CaseStatus outcome_of(const Case& one, const Reply& reply, RequestRunner& runner, Coverage& coverage) {
    if (reply.fate != Fate::Answered) {
        return reply.fate == Fate::NotAsked ? CaseStatus::Undecided : CaseStatus::Failed;
    }
    const std::vector<Lack> lacks = runner.lacks(one.request, one.surroundings);
    for (const Lack& lack : lacks) {
        coverage.add(GapKind::Missing, lack.message);
    }
    if (differing_keys(one, reply.answer, runner) == formats::AnswerKeys{}) {
        return reply.answer.origin ? CaseStatus::Passed : CaseStatus::Undecided;
    }
    return lacks.empty() ? CaseStatus::Differs : CaseStatus::Undecided;
}

} // namespace

formats::AnswerKeys differing_keys(const Case& one, const formats::RecordedAnswer& answer, RequestRunner& runner) {
    formats::AnswerRecorder trace;
    const SweepResult& result = runner.run(one.request, one.surroundings, answer.has_trace() ? &trace : nullptr);
    return formats::differing_keys(answer, result, trace);
}

std::vector<CaseVerdict> judge(std::span<const Case> cases, std::span<const Reply> replies, RequestRunner& runner,
                               Coverage& coverage, Progress& progress) {
    progress.start(cases.size());
    std::vector<CaseVerdict> verdicts;
    std::map<std::string_view, std::size_t> undecided;
    RouteRecorder recorder;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const CaseStatus outcome = outcome_of(cases[i], replies[i], runner, coverage);
        recorder.begin(cases[i].request);
        const SweepResult& result = runner.run(cases[i].request, cases[i].surroundings, &recorder);
        const Route& route = recorder.end(result);
        verdicts.push_back({outcome, route.reasons, route.calls, result.sub_steps});
        if (replies[i].fate == Fate::NotAsked) {
            ++undecided["not asked, since the engine's failures had taken too long"];
        } else if (outcome == CaseStatus::Undecided) {
            ++undecided[replies[i].answer.origin ? "answered otherwise near something that the world lacks"
                                                 : "answered with no position.origin"];
        }
        progress.advance();
    }
    for (const auto& [cause, count] : undecided) {
        coverage.add(GapKind::Undecided, fmt::format("{} {}", counted(count, "case"), cause), count);
    }
    return verdicts;
}

} // namespace sweepscope::conform

#include "core/tools/conform/differences.h"

#include "core/tools/conform/generator.h"
#include "core/tools/diagnose/diagnosis.h"
#include "core/tools/diagnose/switch_search.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace sweepscope::conform {
namespace {

using diagnose::Cause;
using diagnose::SweepSample;

SweepSample sample_of(const Case& one, const Reply& reply, std::size_t index = 0) {
    return {index, one.request, one.surroundings, reply.answer};
}

// More cases help where there are few, or where no one change gives their answers.
bool is_in_doubt(const Cause& cause) {
    constexpr std::size_t few = 20;
    constexpr std::size_t plenty = 200;
    const bool proved = cause.confidence == diagnose::Confidence::Proved;
    return !cause.is_alternative && cause.confidence != diagnose::Confidence::Fact &&
           cause.records.size() < (proved ? few : plenty);
}

// Tells whether a reply shows one cause, so that shrinking does not slip from it to another bug of the same engine.
class CauseTest {
public:
    CauseTest(const std::shared_ptr<const OpenedWorld>& world, const Rules& right, const diagnose::Diagnosis& diagnosis,
              const Cause& cause, const FailingCase& example)
        : right_(world, right), with_(world, diagnosis.rules),
          without_(world, std::accumulate(cause.switches.begin(), cause.switches.end(), diagnosis.rules,
                                          diagnose::without_switch)),
          what_ifs_(cause.what_if ? std::vector{*cause.what_if} : std::vector<what_if::WhatIf>()),
          must_reproduce_(reproduces(sample_of(example.example, example.reply))) {}

    bool shows(const Case& one, const Reply& reply) {
        if (reply.fate != Fate::Answered) {
            return false;
        }
        const SweepSample sample = sample_of(one, reply);
        if (right_.compare(sample).none() || without_.compare(sample).none()) {
            return false;
        }
        return must_reproduce_ ? reproduces(sample) : what_ifs_.empty() || !with_.firings(sample, what_ifs_).empty();
    }

private:
    bool reproduces(const SweepSample& sample) { return with_.compare(sample, what_ifs_).none(); }

    diagnose::SampleRunner right_;
    diagnose::SampleRunner with_;
    diagnose::SampleRunner without_;
    std::vector<what_if::WhatIf> what_ifs_;
    bool must_reproduce_;
};

// The run's cases, and after them those that were aimed.
class FaultFinder {
public:
    FaultFinder(Conformance& run, Engine& engine, const std::shared_ptr<const OpenedWorld>& world, const Rules& rules,
                Progress& progress)
        : run_(run), engine_(engine), world_(world), rules_(rules), runner_(world, rules), progress_(progress) {
        for (std::size_t i = 0; i < run.cases.size(); ++i) {
            if (run.verdicts[i].outcome == CaseStatus::Passed || run.verdicts[i].outcome == CaseStatus::Differs) {
                samples_.push_back(sample_of(run.cases[i], run.replies[i], i));
            }
        }
    }

    diagnose::Diagnosis diagnosis() { return diagnose::diagnose(world_, rules_, samples_, progress_); }

    /// Asks the engine more cases like those of the cause.
    void aim_at(const Cause& cause) {
        constexpr std::size_t most_models = 8;
        constexpr std::size_t cases_aimed = 160;
        const std::size_t count = std::min(cause.records.size(), most_models);
        std::vector<Case> models;
        for (std::size_t i = 0; i < count; ++i) {
            models.push_back(run_.cases[cause.records[i * cause.records.size() / count]]);
        }
        const std::vector<Case> cases = cases_like(models, cases_aimed, runner_, fmt::format("aimed-{}", ++rounds_));
        progress_.start(cases.size());
        const std::vector<Reply> replies = engine_.ask(cases, progress_);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (replies[i].fate == Fate::Answered && runner_.lacks(cases[i].request, cases[i].surroundings).empty()) {
                samples_.push_back(sample_of(cases[i], replies[i], run_.cases.size() + run_.aimed++));
                aimed_.push_back({cases[i], replies[i]});
            }
        }
    }

    EngineFault fault_of(const Cause& cause, const diagnose::Diagnosis& diagnosis) {
        const std::size_t own = run_.cases.size();
        EngineFault fault{cause.function.empty() ? "(no cause found)" : cause.function, cause.switches};
        std::ranges::copy_if(cause.records, std::back_inserter(fault.cases), [own](std::size_t i) { return i < own; });
        fault.text = fmt::format("{}\n{}", cause.finding.text(), cause.evidence.text());
        if (const std::size_t aimed = cause.records.size() - fault.cases.size(); aimed > 0) {
            fault.text += fmt::format(" That counts {} asked to settle doubts.", counted(aimed, "further case"));
        }
        fault.text += cause.background.empty() ? "" : '\n' + cause.background;
        const FailingCase simplest = cause.simplest < own
                                         ? FailingCase{run_.cases[cause.simplest], run_.replies[cause.simplest]}
                                         : aimed_[cause.simplest - own];
        CauseTest test(world_, rules_, diagnosis, cause, simplest);
        const auto still_fails = [&test](const Case& one, const Reply& reply) { return test.shows(one, reply); };
        fault.example = shrink(simplest, still_fails, engine_, runner_, progress_);
        return fault;
    }

private:
    Conformance& run_;
    Engine& engine_;
    std::shared_ptr<const OpenedWorld> world_;
    Rules rules_;
    RequestRunner runner_;
    Progress& progress_;
    std::vector<SweepSample> samples_;
    std::vector<FailingCase> aimed_;
    int rounds_ = 0;
};

} // namespace

void explain_differences(Conformance& run, Engine& engine, const std::shared_ptr<const OpenedWorld>& world,
                         const Rules& rules, Progress& progress) {
    if (run.count(CaseStatus::Differs) == 0) {
        return;
    }
    constexpr std::size_t most_doubts = 12;
    FaultFinder inquiry(run, engine, world, rules, progress);
    diagnose::Diagnosis diagnosis = inquiry.diagnosis();
    for (const Cause& cause : diagnosis.causes | std::views::filter(is_in_doubt) | std::views::take(most_doubts)) {
        inquiry.aim_at(cause);
    }
    if (run.aimed > 0) {
        diagnosis = inquiry.diagnosis();
    }
    run.resemblance = diagnosis.engine;
    progress.start(0);
    for (const Cause& cause : diagnosis.causes) {
        if (cause.is_alternative) {
            const std::string text = "This would explain the first cause's cases too. " + cause.finding.text();
            run.alternatives.push_back({cause.function, cause.switches, {}, text, {{"alternative", true}}});
        } else if (!cause.records.empty() && cause.records.front() < run.cases.size()) {
            run.faults.push_back(inquiry.fault_of(cause, diagnosis));
        }
    }
}

} // namespace sweepscope::conform

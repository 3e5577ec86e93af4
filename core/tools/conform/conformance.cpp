#include "core/tools/conform/conformance.h"

#include "core/tools/conform/differences.h"
#include "core/tools/conform/failures.h"

namespace sweepscope::conform {

std::size_t Conformance::count(CaseStatus outcome) const {
    return static_cast<std::size_t>(std::ranges::count(verdicts, outcome, &CaseVerdict::outcome));
}

Conformance test_engine(const EngineOptions& options, std::vector<Case> cases,
                        const std::shared_ptr<const OpenedWorld>& world, const Rules& rules, Progress& progress,
                        const StageListener& begins) {
    Conformance run{std::move(cases)};
    Engine engine(options, world);
    begins("Asking the engine");
    progress.start(run.cases.size());
    run.replies = engine.ask(run.cases, progress);
    run.chatter = engine.chatter();

    begins("Comparing its answers with retail's");
    RequestRunner runner(world, rules);
    run.verdicts = judge(run.cases, run.replies, runner, run.coverage, progress);
    begins("Finding the causes");
    explain_differences(run, engine, world, rules, progress);
    progress.start(0);
    std::ranges::move(failure_faults(run, engine, runner, progress), std::back_inserter(run.faults));
    return run;
}

} // namespace sweepscope::conform

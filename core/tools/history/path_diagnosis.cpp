#include "core/tools/history/path_diagnosis.h"

#include "core/tools/history/hypothesis_search.h"
#include "core/tools/history/path_history.h"

#include <fmt/ranges.h>

namespace sweepscope::history {
namespace {

using diagnose::Confidence;

PathCause explaining_cause(const PathHistory& history, const HistoryFit& reach, const Rules& base) {
    PathCause found{cause_for(reach.needs, base), reach.needs.rules, history.tick_of(reach.before)};
    diagnose::Cause& cause = found.cause;
    if (reach.after < history.moments()) {
        cause.confidence = Confidence::Likely;
        cause.evidence = fmt::format("With that, retail gives your positions up to tick {}, but not in tick {}.",
                                     history.tick_of(reach.after - 1), history.tick_of(reach.after));
        return found;
    }
    cause.evidence = "With that, retail gives every recorded position.";
    const std::size_t gained = reach.after - reach.before;
    const bool may_be_chance = !reach.needs.numbers.empty() && gained < telling_moments;
    cause.confidence = may_be_chance ? Confidence::Likely : Confidence::Proved;
    if (may_be_chance) {
        cause.evidence.then(fmt::format("But the number rests on only {}, so record more.", counted(gained, "tick")));
    }
    return found;
}

PathCause unexplained_from(Tick tick, const Rules& rules) {
    return {{.confidence = Confidence::Unknown,
             .finding = "No known switch gives your positions from there on, and neither does another gravity, "
                        "friction, elasticity, speed, jump or step-up height, nor a clock that is a few ticks out.",
             .evidence = "Check that the scenario has your engine's inputs, skills and objects. If something is in the "
                         "way in that tick, capture your engine's sweeps, in which unknown bugs can be found too."},
            rules,
            tick};
}

} // namespace

std::vector<PathCause> diagnose_paths(const Run& run, const PathComparison& comparison, Progress& progress) {
    std::vector<PathCause> causes;
    if (comparison.partings.empty()) {
        return causes;
    }
    const Rules& base = run.scenario().rules;
    const PathHistory history(run, comparison);
    const HypothesisResults findings = search_hypotheses(std::array<const History*, 1>{&history}, base, progress);
    const HistoryFit& reach = findings.reaches.front();
    if (reach.after > reach.before) {
        causes.push_back(explaining_cause(history, reach, base));
        causes.back().cause.evidence.then(findings.stand_ins_for(causes.back().cause.switches));
    }
    for (const Hypothesis& other : findings.alternatives) {
        causes.push_back(explaining_cause(history, {reach.before, reach.after, other}, base));
        causes.back().cause.is_alternative = true;
    }
    if (reach.after < history.moments()) {
        causes.push_back(unexplained_from(history.tick_of(reach.after), reach.needs.rules));
    }
    return causes;
}

std::string headline(const PathCause& found) {
    const diagnose::Cause& cause = found.cause;
    if (cause.confidence == Confidence::Unknown) {
        return fmt::format("No cause was found for tick {}.", found.tick);
    }
    const std::string lead = cause.is_alternative ? "Or else " : "";
    if (cause.switches.size() == 1) {
        return fmt::format("{}{}, a known bug in {}.", lead, cause.switches.front(), cause.function);
    }
    if (!cause.switches.empty()) {
        return fmt::format("{}, known bugs.", fmt::join(cause.switches, " + "));
    }
    return capitalised(lead +
                       (cause.function.empty() ? "a shift in time." : "a wrong number in " + cause.function + "."));
}

} // namespace sweepscope::history

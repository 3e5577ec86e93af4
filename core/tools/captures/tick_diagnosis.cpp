#include "core/tools/captures/tick_diagnosis.h"

#include "core/tools/captures/tick_checks.h"
#include "core/tools/history/hypothesis_search.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

using diagnose::Confidence;
using history::HistoryFit;
using history::ReplayedTick;

constexpr std::size_t most_agreeing_sweeps = 20'000;

/// What a tick that nothing reproduces points to.
struct Symptom {
    std::string_view function;
    /// Follows "In the first tick that differs,".
    std::string_view text;

    auto operator<=>(const Symptom&) const = default;
};

constexpr Symptom in_sweep{"find_valid_position", "the sweep meets something, and ends otherwise"};

Symptom symptom_of(const ReplayedTick& tick) {
    const history::TickDifference& difference = tick.difference;
    const bool met_something = tick.result != TransitionState::OK;
    if (difference.keys.has(formats::AnswerKey::Error)) {
        return {"", "your engine gives an error"};
    }
    if (difference.keys != formats::AnswerKeys{}) {
        const bool has_surface =
            tick.body.has(TransientFlag::Contact) || difference.keys.has(formats::AnswerKey::Contact);
        const bool only_cell = difference.keys == formats::AnswerKeys{formats::AnswerKey::Cell};
        return tick.sweep && (met_something || only_cell || (has_surface && !difference.velocity))
                   ? in_sweep
                   : Symptom{"UpdatePhysicsInternal", "nothing is in retail's way, and yet the position differs"};
    }
    if (!difference.velocity) {
        return {"SetPositionInternal", "only the transient state differs"};
    }
    if (met_something) {
        return {"handle_all_collisions", "the body hits something and ends in the same place, with another velocity"};
    }
    return tick.body.is_standing() ? Symptom{"calc_friction", "only the velocity differs, on the ground"}
                                   : Symptom{"UpdatePhysicsInternal", "only the velocity differs, off the ground"};
}

class TickCauses {
public:
    TickCauses(const Rules& rules, std::size_t matching) : rules_(rules), matching_(matching) {}

    /// After every record that is unexplained.
    void add_explained(std::size_t index, const history::TickHistory& ticks, const HistoryFit& reach) {
        // A switch can give a few of the answers of a wider bug, which only the diagnosis of sweeps would see.
        if (!diagnosis_.sweeps.empty() && changes_only_sweeps(reach.needs, rules_) &&
            symptom_of(ticks.replay({rules_}).back()) == in_sweep) {
            add_unexplained(index, ticks);
            return;
        }
        auto group = std::ranges::find(groups_, reach.needs, &Group::needs);
        if (group == groups_.end()) {
            group = groups_.insert(group, {reach.needs, history::cause_for(reach.needs, rules_)});
        }
        const bool is_whole = reach.after == ticks.moments();
        group->cause.records.push_back(index);
        group->cause.reproduced += is_whole ? 1 : 0;
        group->gained += reach.after - reach.before;
        group->simplest = std::min(group->simplest, {!is_whole, reach.before, index});
        if (is_whole && reach.needs.numbers.empty()) {
            diagnosis_.explained_by[index] = {group->cause.switches};
        }
    }

    void add_unexplained(std::size_t index, const history::TickHistory& ticks) {
        const std::vector<ReplayedTick> replayed = ticks.replay({rules_});
        if (const Symptom symptom = symptom_of(replayed.back()); symptom == in_sweep) {
            add_sweep(index, reading_of_tick(ticks, replayed, replayed.size() - 1));
        } else {
            by_symptom_[symptom].push_back(index);
        }
    }

    /// They are what a change to a sweep must leave alone.
    void add_agreeing_sweeps(std::size_t index, const history::TickHistory& ticks) {
        if (diagnosis_.sweeps.empty() || diagnosis_.sweeps.size() >= most_agreeing_sweeps) {
            return;
        }
        const std::vector<ReplayedTick> replayed = ticks.replay({rules_});
        for (std::size_t tick = 0; tick < replayed.size(); ++tick) {
            if (replayed[tick].sweep && !replayed[tick].difference.any()) {
                add_sweep(index, reading_of_tick(ticks, replayed, tick));
            }
        }
    }

    TickDiagnosis finish(const history::HypothesisResults& findings) {
        for (const Group& group : groups_) {
            diagnosis_.causes.push_back(explaining_cause(group));
            diagnosis_.causes.back().evidence.then(findings.stand_ins_for(group.cause.switches));
        }
        for (const auto& [symptom, records] : by_symptom_) {
            diagnosis_.causes.push_back(symptom_cause(symptom, records));
        }
        for (const history::Hypothesis& other : findings.alternatives) {
            add_alternative(other);
        }
        return std::move(diagnosis_);
    }

private:
    struct Group {
        history::Hypothesis needs;
        diagnose::Cause cause;
        std::size_t gained = 0;
        /// Whether it is only partly reproduced, when it parts, and its index.
        std::tuple<bool, std::size_t, std::size_t> simplest{true, SIZE_MAX, 0};
    };

    void add_sweep(std::size_t index, const Reading& reading) {
        diagnosis_.sweeps.push_back({index, reading.request, reading.surroundings, reading.answer});
    }

    diagnose::Cause explaining_cause(const Group& group) const {
        diagnose::Cause cause = group.cause;
        const std::size_t partly = cause.records.size() - cause.reproduced;
        const bool may_be_chance = !group.needs.numbers.empty() && group.gained < history::telling_moments;
        cause.confidence = cause.reproduced > partly && !may_be_chance ? Confidence::Proved : Confidence::Likely;
        cause.simplest = std::get<2>(group.simplest);
        cause.evidence = fmt::format("With that, retail gives every tick of {}.", counted(cause.reproduced, "record"));
        if (partly > 0) {
            cause.evidence.then(fmt::format("In {} more it gets at least {} ticks further, and then they part for a "
                                            "reason that was not found.",
                                            partly, history::telling_moments));
        }
        if (matching_ > 0) {
            cause.evidence.then(
                fmt::format("It alters none of the {} that matched.", counted(matching_, "tick record")));
        }
        if (may_be_chance) {
            cause.evidence.then(fmt::format("But the number rests on only {}.", counted(group.gained, "tick")));
        }
        return cause;
    }

    static diagnose::Cause symptom_cause(const Symptom& symptom, const std::vector<std::size_t>& records) {
        return {.function = std::string(symptom.function),
                .confidence = symptom.function.empty() ? Confidence::Unknown : Confidence::Correlated,
                .records = records,
                .simplest = records.front(),
                .finding = fmt::format("In the first tick that differs, {}.", symptom.text),
                .evidence = "Nothing was found that reproduces these records: no known switch, and no other gravity, "
                            "friction, elasticity or step-up height."};
    }

    void add_alternative(const history::Hypothesis& other) {
        diagnose::Cause cause = history::cause_for(other, rules_);
        cause.confidence = diagnosis_.causes.front().confidence;
        cause.simplest = diagnosis_.causes.front().simplest;
        cause.evidence = diagnosis_.causes.front().evidence;
        cause.is_alternative = true;
        if (!cause.switches.empty()) {
            for (auto& [record, sets] : diagnosis_.explained_by) {
                sets.push_back(cause.switches);
            }
        }
        diagnosis_.causes.push_back(std::move(cause));
    }

    Rules rules_;
    std::size_t matching_;
    std::vector<Group> groups_;
    std::map<Symptom, std::vector<std::size_t>> by_symptom_;
    TickDiagnosis diagnosis_;
};

} // namespace

TickDiagnosis diagnose_ticks(const TickRecords& records, const Rules& rules,
                             const std::function<bool(const Rules&)>& is_allowed, Progress& progress) {
    std::vector<const history::History*> histories;
    for (const auto& [index, ticks] : records) {
        histories.push_back(ticks.get());
    }
    const history::HypothesisResults findings = search_hypotheses(histories, rules, progress, is_allowed);
    std::size_t matching = 0;
    for (std::size_t i = 0; i < histories.size(); ++i) {
        matching += findings.reaches[i].before == histories[i]->moments() ? 1 : 0;
    }

    TickCauses causes(rules, matching);
    for (auto reach = findings.reaches.begin(); const auto& [index, ticks] : records) {
        if (reach->after == reach->before && reach->before < ticks->moments()) {
            causes.add_unexplained(index, *ticks);
        }
        ++reach;
        progress.advance(0);
    }
    for (auto reach = findings.reaches.begin(); const auto& [index, ticks] : records) {
        if (reach->after > reach->before) {
            causes.add_explained(index, *ticks, *reach);
        }
        ++reach;
        progress.advance(0);
    }
    for (const auto& [index, ticks] : records) {
        causes.add_agreeing_sweeps(index, *ticks);
        progress.advance(0);
    }
    return causes.finish(findings);
}

} // namespace sweepscope::captures

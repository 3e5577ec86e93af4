#include "core/tools/diagnose/cause_text.h"

#include "core/engine/rules/deviations.h"
#include "core/tools/diagnose/deciding_event.h"
#include "core/tools/diagnose/function_notes.h"
#include "core/tools/diagnose/switch_search.h"
#include "core/tools/explain/comparison.h"
#include "core/tools/explain/decision_text.h"
#include "core/tools/explain/why.h"
#include "core/tools/what_if/what_if_text.h"

#include <fmt/ranges.h>

namespace sweepscope::diagnose {
namespace {

using explain::say;
using explain::Sentence;

// What is said of a cause's records as a whole is taken from this many of them.
constexpr std::size_t most_consulted = 24;

/// The one for which retail does least.
const SweepSample& simplest_of(SampleRunner& runner, const Samples& samples) {
    const Samples some = by_place(shuffled(samples, 500));
    std::vector<std::pair<std::uint64_t, std::size_t>> sizes;
    for (const SweepSample* sample : some) {
        const SweepResult* result = runner.run(*sample);
        sizes.emplace_back(result ? std::uint64_t{result->sub_steps} * 100 + result->polygon_tests : ~std::uint64_t{0},
                           sample->index);
    }
    return *some.at(std::ranges::min_element(sizes) - sizes.begin());
}

Cause cause_of(const Samples& own, const SweepSample& simplest, Confidence confidence) {
    Cause cause{.confidence = confidence, .simplest = simplest.index};
    std::ranges::transform(own, std::back_inserter(cause.records), &SweepSample::index);
    std::ranges::sort(cause.records);
    return cause;
}

void set_function(Cause& cause, Call function) {
    cause.function = name_of(function);
    cause.background = notes_on(function);
}

std::string of_records(std::size_t part, std::size_t whole) {
    if (part != whole) {
        return fmt::format("{} of the {}", part, whole);
    }
    return whole == 1 ? "this sweep" : fmt::format("all {}", whole);
}

std::string still_matching(const SortedSamples& samples, std::size_t altered) {
    const std::size_t all = samples.matching.size();
    if (altered > 0) {
        return fmt::format("but it would change {} of the {}", altered, counted(all, "matching sweep"));
    }
    if (all <= 1) {
        return all == 0 ? "though there is no matching sweep to check it against"
                        : "and the one matching sweep still matches";
    }
    return fmt::format("and all {} matching sweeps still match", all);
}

/// "in all 40, and in 3 of the 6000 matching sweeps".
std::string contrast_text(const SortedSamples& samples, std::size_t own, std::size_t matching) {
    const std::string others =
        fmt::format(", and in {} of the {}", matching, counted(samples.matching.size(), "matching sweep"));
    return fmt::format("in {}{}", of_records(own, own), samples.matching.empty() ? "" : others);
}

/// The facts that hold of the simplest record and of most of the others.
Sentence common_facts(SampleRunner& runner, const Samples& own, const SweepSample& simplest) {
    const Samples some = shuffled(own, most_consulted);
    std::map<FactKind, std::size_t> counts;
    for (const SweepSample* sample : some) {
        std::ranges::for_each(plain_facts(runner, *sample), [&](const PlainFact& fact) { ++counts[fact.kind]; });
    }
    Sentence text;
    for (const PlainFact& fact : plain_facts(runner, simplest)) {
        text.then(2 * counts[fact.kind] > some.size() ? fact.sentence : Sentence());
    }
    return text;
}

/// For a what-if that has no function of its own: the samples for which it decides in the function that its lever is
/// chiefly for, or else in the commonest.
Samples of_commonest_function(SampleRunner& runner, const Samples& own, const WhatIf& what_if) {
    std::map<Call, Samples> by_function;
    for (const SweepSample* sample : shuffled(own, most_consulted)) {
        const auto passage = deciding_passage(runner, *sample, what_if);
        by_function[passage ? passage->function : Call::FindTransitionalPosition].push_back(sample);
    }
    const bool is_of_slide = what_if.lever >= Lever::HasCrease && what_if.lever <= Lever::FacesWithGround;
    const auto home = by_function.find(is_of_slide ? Call::SlideSphere : Call::StepUp);
    if (home != by_function.end() && (is_of_slide || what_if.lever == Lever::StepUpHeight)) {
        return home->second;
    }
    return std::ranges::max_element(by_function, {}, [](const auto& entry) { return entry.second.size(); })->second;
}

/// The same as "when called from", for a call that is made at one stage of the sweep by one caller alone.
std::optional<Call> caller_at_stage(const WhatIf& what_if) {
    const auto is_limited_to = [&](what_if::Circumstance stage) {
        return std::ranges::count(what_if.conditions, what_if::TraitCondition{stage}) > 0;
    };
    if (what_if.function == Call::CellFindCollisions && is_limited_to(what_if::Circumstance::OtherCell)) {
        return Call::CheckOtherCells;
    }
    if (what_if.function == Call::StepDown && is_limited_to(what_if::Circumstance::SteppingUp)) {
        return Call::StepUp;
    }
    return std::nullopt;
}

/// A function's own code cannot depend on who calls it, so a change that does is the caller's.
Call function_to_blame(const WhatIf& what_if, const std::optional<Passage>& passage) {
    const bool is_of_call = what_if.lever == Lever::MakesCall || what_if.lever == Lever::CallResult;
    if (const auto caller = is_of_call ? caller_at_stage(what_if) : std::nullopt) {
        return *caller;
    }
    const bool is_of_later_calls =
        std::ranges::count(what_if.conditions, what_if::TraitCondition{what_if::Circumstance::Repeated}) > 0 &&
        what_if.function != Call::SubStep;
    for (const Named<Call>& caller : names_of(Call{})) {
        const what_if::TraitCondition called_by{caller.value};
        if (std::ranges::count(what_if.conditions, called_by) > 0 ||
            (is_of_later_calls && passage && called_by.is_met(passage->traits))) {
            return caller.value;
        }
    }
    return what_if.function.value_or(passage ? passage->function : Call::FindTransitionalPosition);
}

Confidence confidence_in(const CheckedLead& checked) {
    const std::size_t all = checked.reproduced() + checked.related.size();
    if (2 * checked.reproduced() <= all || checked.matching > checked.reproduced()) {
        return Confidence::Correlated;
    }
    // One answer can be had in many ways, so a change that was shaped to fit it proves nothing.
    return checked.matching == 0 && checked.lead.reproduces ? Confidence::Proved : Confidence::Likely;
}

std::string reproduction_text(const SortedSamples& samples, const Rules& rules, const CheckedLead& checked) {
    const std::size_t all = checked.reproduced() + checked.related.size();
    const bool is_joint = !checked.together.empty() || rules != samples.rules;
    std::string text = fmt::format("With that one change{} retail gives your result in {}, {}.",
                                   is_joint ? ", and the other causes where they apply," : "",
                                   of_records(checked.reproduced(), all), still_matching(samples, checked.matching));
    if (!checked.related.empty()) {
        text += fmt::format(
            " It changes the other {} too without giving your result, so for those it is only a correlation.",
            checked.related.size());
    }
    if (const auto& range = checked.lead.range) {
        const auto& what_if = std::get<WhatIf>(checked.lead.suspect);
        const std::array ends{what_if::amount_text(what_if, range->least), what_if::amount_text(what_if, range->most)};
        text += range->most - range->least > 0.01f
                    ? fmt::format(" Anything from {} to {} fits as well.", ends[0], ends[1])
                    : "";
    }
    if (!checked.lead.reproduces) {
        text += " So few records can be reproduced in other ways too: more of them would settle it.";
    }
    return text;
}

std::string sensitivity_text(const SortedSamples& samples, const CheckedLead& checked) {
    const std::size_t all = checked.reproduced() + checked.related.size();
    return fmt::format("This is only a correlation. That change alters retail's answer {}, but {}.",
                       contrast_text(samples, all, checked.matching),
                       checked.reproduced() == 0
                           ? "it does not give your result"
                           : fmt::format("it gives your result in only {}", checked.reproduced()));
}

Cause what_if_cause(const SortedSamples& samples, const Rules& rules, const CheckedLead& checked,
                    const WhatIf& what_if) {
    SampleRunner runner(samples.world, samples.rules);
    const Samples own = checked.samples();
    const Samples& clearest = checked.alone.empty() ? own : checked.alone;
    const SweepSample& simplest =
        simplest_of(runner, what_if.function ? clearest : of_commonest_function(runner, clearest, what_if));
    const Trace trace = runner.trace(simplest);
    const std::optional<Passage> passage = deciding_passage(runner, simplest, what_if);

    Cause cause = cause_of(own, simplest, confidence_in(checked));
    set_function(cause, function_to_blame(what_if, passage));
    cause.what_if = what_if;
    cause.reproduced = checked.reproduced();
    cause.contradicted = checked.matching;
    cause.event = passage ? event_of(trace, *passage) : no_event;

    const auto* number = passage ? std::get_if<float>(&passage->retail) : nullptr;
    const Sentence as_if = what_if::as_if(what_if, trace, number ? std::optional(*number) : std::nullopt);
    const Sentence retail = passage ? retail_at(trace, *passage) : Sentence();
    const bool is_shown = cause.confidence != Confidence::Correlated;
    cause.finding = common_facts(runner, own, simplest);
    cause.finding.then(retail.empty() ? retail : say("{}.", retail));
    cause.finding.then(
        say(is_shown ? "Your engine answers as if {}." : "These sweeps would end otherwise if {}.", as_if));
    cause.evidence = is_shown ? reproduction_text(samples, rules, checked) : sensitivity_text(samples, checked);
    return cause;
}

Cause mark_cause(const SortedSamples& samples, const CheckedLead& checked, const TraceMark& mark) {
    SampleRunner runner(samples.world, samples.rules);
    const SweepSample& simplest = simplest_of(runner, checked.related);
    const Trace trace = runner.trace(simplest);
    const std::map<TraceMark, EventIndex> marks = marks_of(runner, simplest);

    Cause cause = cause_of(checked.related, simplest, Confidence::Correlated);
    set_function(cause, mark.function);
    cause.event = marks.contains(mark) ? marks.at(mark) : no_event;
    cause.finding = common_facts(runner, checked.related, simplest);
    if (const auto* state = std::get_if<TransitionState>(&mark.what)) {
        cause.finding.then(fmt::format("In retail, {} returns {}.", cause.function, name_of(*state)));
    } else if (const auto* answer = std::get_if<bool>(&mark.what)) {
        cause.finding.then(fmt::format("In retail, {} returns {}.", cause.function, *answer));
    } else if (cause.event != no_event) {
        cause.finding.then(say("In retail, {}.", explain::decision_text(trace, cause.event)));
    }
    cause.evidence = fmt::format("This is only a correlation. No what-if gives your result, but the same happens {}.",
                                 contrast_text(samples, cause.records.size(), checked.matching));
    return cause;
}

} // namespace

Cause switch_cause(const SortedSamples& samples, const SwitchNames& switches, const Samples& own, std::size_t alone) {
    SampleRunner right(samples.world, samples.rules);
    const SweepSample& simplest =
        simplest_of(right, {own.begin(), alone > 0 ? own.begin() + static_cast<std::ptrdiff_t>(alone) : own.end()});
    const Deviation& row = switch_named(switches.front());

    Cause cause = cause_of(own, simplest, Confidence::Proved);
    cause.function = row.function;
    if (const auto function = from_name<Call>(row.function)) {
        cause.background = notes_on(*function);
    }
    cause.switches = switches;
    cause.reproduced = own.size();
    cause.finding = fmt::format("{} It has been seen in {}.", row.summary, row.seen_in);
    const Trace other = SampleRunner(samples.world, rules_from_names(switches, samples.rules)).trace(simplest);
    if (const auto parting = explain::first_parting(*samples.world->world, right.trace(simplest), other)) {
        cause.event = parting->events[0];
        cause.finding.then(parting->sentence);
    }
    cause.evidence =
        fmt::format("With {} retail gives your result in {}, {}.",
                    alone == own.size() ? "that switch" : "that switch, and the others that a sweep needs,",
                    of_records(own.size(), own.size()), still_matching(samples, 0));
    return cause;
}

Cause lead_cause(const SortedSamples& samples, const Rules& rules, const CheckedLead& checked) {
    const auto* what_if = std::get_if<WhatIf>(&checked.lead.suspect);
    return what_if ? what_if_cause(samples, rules, checked, *what_if)
                   : mark_cause(samples, checked, std::get<TraceMark>(checked.lead.suspect));
}

Cause fact_cause(const SortedSamples& samples, FactKind kind, const Samples& own) {
    SampleRunner runner(samples.world, samples.rules);
    const SweepSample& simplest = simplest_of(runner, own);
    Cause cause = cause_of(own, simplest, Confidence::Fact);
    set_function(cause, PlainFact{kind}.function());
    cause.finding = common_facts(runner, own, simplest);
    cause.evidence = own.size() == 1 ? "The record shows that by itself."
                                     : fmt::format("Each of the {} records shows such a thing by itself.", own.size());
    return cause;
}

Cause unknown_cause(const SortedSamples& samples, const Samples& own) {
    SampleRunner runner(samples.world, samples.rules);
    const SweepSample& simplest = simplest_of(runner, own);
    Cause cause = cause_of(own, simplest, Confidence::Unknown);
    cause.finding = common_facts(runner, own, simplest);
    cause.finding.then(say("In the simplest of them, retail's sweep is this. {}",
                           explain::explain_trace(runner.trace(simplest)).sentence));
    cause.evidence = "Nothing that was tried accounts for these. Mend the other causes and record again.";
    return cause;
}

std::string engine_sentence(const EngineLikeness& likeness) {
    std::vector<Sentence> exceptions;
    for (const std::string& name : likeness.mended) {
        exceptions.emplace_back(fmt::format("it {} as retail does (it lacks {})", switch_named(name).retail, name));
    }
    if (!likeness.added.empty()) {
        exceptions.emplace_back(fmt::format("it has {} as well", fmt::join(likeness.added, " and ")));
    }
    if (likeness.other_records > 0) {
        exceptions.emplace_back(
            fmt::format("it differs in {} that no switch explains", counted(likeness.other_records, "sweep")));
    }
    return fmt::format(
        "This engine is {}{}{}. The records show {} of that preset's switches{}.",
        likeness.preset == "ace" ? "ACE" : likeness.preset, exceptions.empty() ? "" : ", except that ",
        explain::listed(exceptions).text(), likeness.shown,
        likeness.untested == 0 ? "" : fmt::format(", and say nothing either way about {}", likeness.untested));
}

} // namespace sweepscope::diagnose

#include "core/tools/diagnose/diagnosis.h"

#include "core/base/lookup.h"
#include "core/tools/diagnose/cause_text.h"
#include "core/tools/diagnose/switch_causes.h"

#include <fmt/ranges.h>

#include <set>

namespace sweepscope::diagnose {
namespace {

// One bug can hide another, so the search is repeated on top of what it has found.
constexpr int most_passes = 3;
constexpr std::size_t most_alternatives = 3;
constexpr std::uint64_t stage_count = 6;

SortedSamples sort_samples(const WorldPtr& world, const Rules& rules, std::span<const SweepSample> samples,
                           Progress& progress) {
    Samples all;
    std::ranges::transform(samples, std::back_inserter(all), [](const SweepSample& sample) { return &sample; });
    all = by_place(std::move(all));
    SortedSamples sorted{world, rules, wrong_under(world, rules, all, progress)};
    sorted.matching = except(std::move(all), sorted.differing);
    return sorted;
}

void append(std::vector<CheckedLead>& leads, std::vector<Lead> found) {
    std::ranges::transform(found, std::back_inserter(leads), [](Lead& lead) { return CheckedLead{std::move(lead)}; });
}

/// Gives the leads their samples, and leaves the rest in `open`.
std::vector<CheckedLead> reproducing_leads(const SortedSamples& samples, const Rules& rules, Samples& open,
                                           Progress& progress) {
    std::vector<CheckedLead> leads;
    for (int pass = 0; pass < most_passes && !open.empty(); ++pass) {
        const std::vector<WhatIf> known = clean_what_ifs(leads);
        Evidence evidence(samples.world, {rules, known}, open, samples.matching, progress);
        append(leads, find_reproducing_leads(evidence));
        attribute_reproduced(leads, samples.world, rules, open, progress);
        if (clean_what_ifs(leads).size() == known.size()) {
            break;
        }
    }
    return leads;
}

/// A switch can give a few of the answers of a wider bug. It goes if the what-ifs give those answers too.
Rules without_needless_switches(const SortedSamples& samples, Rules rules, std::span<CheckedLead> leads,
                                Progress& progress) {
    for (const std::string& name : leads.empty() ? SwitchNames() : added_switches(samples.rules, rules)) {
        const Rules fewer = without_switch(rules, name);
        const auto left_open = [&](const Rules& some) {
            std::vector<CheckedLead> trial;
            std::ranges::transform(leads, std::back_inserter(trial),
                                   [](const CheckedLead& old) { return CheckedLead{old.lead}; });
            Samples open = wrong_under(samples.world, some, shuffled(samples.differing, 1000), progress);
            attribute_reproduced(trial, samples.world, some, open, progress);
            return open.size();
        };
        const bool is_seen = wrong_under(samples.world, fewer, shuffled(samples.differing, 1000), progress) !=
                             wrong_under(samples.world, rules, shuffled(samples.differing, 1000), progress);
        if (is_seen && left_open(fewer) <= left_open(rules) &&
            wrong_under(samples.world, fewer, samples.matching, progress).empty()) {
            rules = fewer;
        }
    }
    return rules;
}

void add_fact_causes(Diagnosis& diagnosis, const SortedSamples& samples, Samples& open, Progress& progress) {
    // The kinds of fact that say by themselves why a record differs. The others are only something to bear in mind.
    std::map<FactKind, Samples> by_kind{{FactKind::WorldLacks, {}}, {FactKind::OutsideCell, {}}};
    hand_out(samples.world, samples.rules, open, progress, [&](SampleRunner& runner, const SweepSample& sample) {
        const std::vector<PlainFact> facts = plain_facts(runner, sample);
        return facts.empty() ? nullptr : find_value(by_kind, facts.front().kind);
    });
    for (const auto& [kind, own] : by_kind) {
        if (!own.empty()) {
            diagnosis.causes.push_back(fact_cause(samples, kind, own));
        }
    }
}

void add_correlated_leads(std::vector<CheckedLead>& leads, const SortedSamples& samples, const Rules& rules,
                          Samples& open, Progress& progress) {
    const std::size_t first = leads.size();
    Evidence evidence(samples.world, {rules, {}}, open, samples.matching, progress);
    append(leads, find_correlated_leads(evidence));
    attribute_related(std::span(leads).subspan(first), samples.world, rules, open, progress);
}

/// Records that are reproduced count in full, and the others for less.
float weight_of(const Cause& cause) {
    const auto reproduced = static_cast<float>(cause.reproduced);
    const auto others = static_cast<float>(cause.records.size()) - reproduced;
    if (cause.is_alternative || cause.confidence == Confidence::Unknown) {
        return cause.is_alternative ? -1 : 0;
    }
    // Some change can be shaped to fit almost any one record.
    const float fitted = cause.confidence != Confidence::Proved && cause.reproduced > 0 ? 0.5f : 0;
    return reproduced - fitted + 0.6f * others;
}

/// Several small causes in one function are likely to be one bug, so functions are ranked by all of theirs.
void rank(std::vector<Cause>& causes) {
    std::map<std::string, float> by_function;
    for (const Cause& cause : causes) {
        by_function[cause.function] += cause.switches.empty() ? std::max(weight_of(cause), 0.0f) : 0;
    }
    std::ranges::stable_sort(causes, std::greater(), [&](const Cause& cause) {
        const bool is_pooled = cause.switches.empty() && weight_of(cause) > 0;
        return std::pair(is_pooled ? by_function.at(cause.function) : weight_of(cause), weight_of(cause));
    });
}

/// The rivals of the first cause, where they point to other functions.
void add_alternatives(Diagnosis& diagnosis, const SortedSamples& samples, const CheckedLead& first,
                      Progress& progress) {
    std::set<std::string> named{diagnosis.causes.front().function};
    for (const WhatIf& rival : first.lead.rivals) {
        const bool is_named =
            rival.function && rival.conditions.empty() && named.contains(std::string(name_of(*rival.function)));
        if (named.size() > most_alternatives || is_named) {
            continue;
        }
        CheckedLead checked{{rival, first.lead.reproduces}};
        Samples own = first.samples();
        attribute_related({&checked, 1}, samples.world, diagnosis.rules, own, progress);
        if (2 * own.size() >= first.samples().size()) {
            continue;
        }
        check_on_matching({&checked, 1}, samples.world, diagnosis.rules, samples.matching, progress);
        if (Cause cause = lead_cause(samples, diagnosis.rules, checked); named.insert(cause.function).second) {
            cause.is_alternative = true;
            cause.records.clear();
            diagnosis.causes.push_back(std::move(cause));
        }
    }
}

void add_lead_causes(Diagnosis& diagnosis, const SortedSamples& samples, std::vector<CheckedLead> leads,
                     Progress& progress) {
    std::erase_if(leads, [](const CheckedLead& checked) { return checked.samples().empty(); });
    check_on_matching(leads, samples.world, diagnosis.rules, leads.empty() ? Samples() : samples.matching, progress);
    progress.advance();
    for (const CheckedLead& checked : leads) {
        diagnosis.causes.push_back(lead_cause(samples, diagnosis.rules, checked));
    }
    rank(diagnosis.causes);
    const std::size_t record = diagnosis.causes.front().simplest;
    const auto first = std::ranges::find_if(leads, [&](const CheckedLead& checked) {
        return std::ranges::count(checked.samples(), record, &SweepSample::index) > 0;
    });
    // Nearly anything goes with one or two records that nothing reproduces.
    if (first != leads.end() && (first->reproduced() > 0 || first->related.size() > 2)) {
        add_alternatives(diagnosis, samples, *first, progress);
    }
}

/// What the switches leave unexplained goes to what-ifs, then to plain facts, and last to correlations.
std::vector<CheckedLead> find_leads(Diagnosis& diagnosis, const SortedSamples& samples, Progress& progress) {
    Samples open = wrong_under(samples.world, diagnosis.rules, samples.differing, progress);
    std::vector<CheckedLead> leads = reproducing_leads(samples, diagnosis.rules, open, progress);
    if (const Rules fewer = without_lookalikes(samples, diagnosis.rules, open, progress); fewer != diagnosis.rules) {
        diagnosis.rules = fewer;
        open = wrong_under(samples.world, fewer, samples.differing, progress);
        leads = reproducing_leads(samples, fewer, open, progress);
    }
    if (const Rules fewer = without_needless_switches(samples, diagnosis.rules, leads, progress);
        fewer != diagnosis.rules) {
        diagnosis.rules = fewer;
        open = wrong_under(samples.world, fewer, samples.differing, progress);
        std::ranges::for_each(leads, [](CheckedLead& checked) { checked = {checked.lead}; });
        attribute_reproduced(leads, samples.world, fewer, open, progress);
    }
    progress.advance();
    attribute_related(leads, samples.world, diagnosis.rules, open, progress);
    if (!open.empty()) {
        add_near_misses(diagnosis, samples, open, progress);
        add_fact_causes(diagnosis, samples, open, progress);
    }
    if (!open.empty()) {
        add_correlated_leads(leads, samples, diagnosis.rules, open, progress);
    }
    if (!open.empty()) {
        diagnosis.causes.push_back(unknown_cause(samples, open));
    }
    progress.advance();
    return leads;
}

} // namespace

std::span<const Named<Confidence>> names_of(Confidence /*tag*/) {
    static constexpr auto names = std::to_array<Named<Confidence>>({{Confidence::Proved, "proved"},
                                                                    {Confidence::Likely, "likely"},
                                                                    {Confidence::Fact, "fact"},
                                                                    {Confidence::Correlated, "correlation"},
                                                                    {Confidence::Unknown, "unknown"}});
    return names;
}

Diagnosis diagnose(const WorldPtr& world, const Rules& rules, std::span<const SweepSample> samples,
                   Progress& progress) {
    progress.start(stage_count);
    const SortedSamples sorted = sort_samples(world, rules, samples, progress);
    Diagnosis diagnosis{.differing = sorted.differing.size(), .rules = rules};
    progress.advance();
    if (sorted.differing.empty()) {
        return diagnosis;
    }
    diagnosis.rules = find_switches(sorted, progress);
    progress.advance();
    std::vector<CheckedLead> leads = find_leads(diagnosis, sorted, progress);
    if (diagnosis.rules != rules) {
        add_switch_causes(diagnosis, sorted, progress);
    }
    add_lead_causes(diagnosis, sorted, std::move(leads), progress);
    recognise_engine(diagnosis, sorted, progress);
    progress.advance();
    return diagnosis;
}

std::string headline(const Cause& cause, const Diagnosis& diagnosis) {
    if (cause.is_alternative) {
        return fmt::format("Or else {}, for the same sweeps as the first cause.", cause.function);
    }
    const std::string share = diagnosis.differing == 1
                                  ? "the one differing sweep"
                                  : fmt::format("{} of {} differing sweeps", cause.records.size(), diagnosis.differing);
    if (!cause.switches.empty()) {
        return fmt::format("{}, a known bug in {}, in {}.", fmt::join(cause.switches, " + "), cause.function, share);
    }
    return cause.function.empty() ? fmt::format("No cause was found for {}.", share)
                                  : fmt::format("{}, in {}.", cause.function, share);
}

explain::Sentence describe(const Cause& cause, const Diagnosis& diagnosis) {
    return explain::Sentence(headline(cause, diagnosis)).then(cause.finding).then(cause.evidence);
}

} // namespace sweepscope::diagnose

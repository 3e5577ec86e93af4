#include "core/tools/diagnose/switch_causes.h"

#include "core/engine/rules/deviations.h"
#include "core/tools/diagnose/cause_text.h"

#include <fmt/ranges.h>
#include <tbb/parallel_for.h>

#include <set>

namespace sweepscope::diagnose {
namespace {

// With fewer of its switches in evidence, it would be a guess to name a preset.
constexpr std::size_t least_of_preset = 4;
constexpr std::size_t most_checked = 4000;

/// For when either of two switches would do, so that neither is missed when it alone is taken away.
SwitchNames pared_down(const SortedSamples& samples, Rules rules, const SweepSample& sample) {
    for (const std::string& name : added_switches(samples.rules, rules)) {
        const Rules fewer = without_switch(rules, name);
        rules = SampleRunner(samples.world, fewer).compare(sample).none() ? fewer : rules;
    }
    return added_switches(samples.rules, rules);
}

std::map<const SweepSample*, SwitchNames> needed_switches(const SortedSamples& samples, const Rules& rules,
                                                          const Samples& explained, Progress& progress) {
    std::map<const SweepSample*, SwitchNames> needed;
    for (const std::string& name : added_switches(samples.rules, rules)) {
        for (const SweepSample* sample : wrong_under(samples.world, without_switch(rules, name), explained, progress)) {
            needed[sample].push_back(name);
        }
    }
    std::map<SwitchNames, Samples> groups;
    for (const SweepSample* sample : explained) {
        groups[needed[sample]].push_back(sample);
    }
    for (const auto& [switches, group] : groups) {
        for (const SweepSample* sample :
             wrong_under(samples.world, rules_from_names(switches, samples.rules), group, progress)) {
            needed[sample] = pared_down(samples, rules, *sample);
        }
    }
    return needed;
}

void add_equals(Diagnosis& diagnosis, const SortedSamples& samples, const Samples& explained, Progress& progress) {
    const Samples few = shuffled(explained, 8);
    for (const std::string& name : possible_switches(samples.rules)) {
        const Rules rules = with_deviation(samples.rules, name);
        const auto gives_all = [&](const Samples& some) {
            return wrong_under(samples.world, rules, some, progress).empty();
        };
        if (rules != diagnosis.rules && gives_all(few) && gives_all(explained) && gives_all(samples.matching)) {
            diagnosis.causes.push_back(switch_cause(samples, {name}, explained, explained.size()));
            diagnosis.causes.back().is_alternative = true;
            diagnosis.causes.back().records.clear();
            for (auto& [record, sets] : diagnosis.explained_by) {
                sets.push_back({name});
            }
        }
    }
}

const Preset* likeliest_preset(const SwitchNames& found) {
    const auto shared = [&](const Preset& preset) {
        return static_cast<std::size_t>(std::ranges::count_if(
            found, [&](const std::string& name) { return std::ranges::count(preset.switches, name) > 0; }));
    };
    const Preset& best = *std::ranges::max_element(presets(), {}, shared);
    return shared(best) >= least_of_preset && 2 * shared(best) > found.size() ? &best : nullptr;
}

} // namespace

void add_switch_causes(Diagnosis& diagnosis, const SortedSamples& samples, Progress& progress) {
    const Samples explained =
        except(samples.differing, wrong_under(samples.world, diagnosis.rules, samples.differing, progress));
    const std::map<const SweepSample*, SwitchNames> needed =
        needed_switches(samples, diagnosis.rules, explained, progress);
    std::map<std::string, std::size_t> uses;
    for (const auto& [sample, switches] : needed) {
        diagnosis.explained_by[sample->index] = {switches};
        std::ranges::for_each(switches, [&](const std::string& name) { ++uses[name]; });
    }
    // A record that needs several goes to the rarest, which might otherwise be left with none.
    std::map<std::string, Samples> by_switch;
    for (const SweepSample* sample : explained) {
        by_switch[*std::ranges::min_element(needed.at(sample), {}, [&](const std::string& name) { return uses[name]; })]
            .push_back(sample);
    }
    for (auto& [name, own] : by_switch) {
        SwitchNames switches{name};
        const auto alone =
            std::ranges::stable_partition(own, [&](const SweepSample* sample) { return needed.at(sample).size() == 1; })
                .begin() -
            own.begin();
        for (const SweepSample* sample : own) {
            std::ranges::copy_if(needed.at(sample), std::back_inserter(switches), [&](const std::string& other) {
                return !by_switch.contains(other) && std::ranges::count(switches, other) == 0;
            });
        }
        diagnosis.causes.push_back(switch_cause(samples, switches, own, static_cast<std::size_t>(alone)));
    }
    if (uses.size() == 1) {
        add_equals(diagnosis, samples, explained, progress);
    }
}

void recognise_engine(Diagnosis& diagnosis, const SortedSamples& samples, Progress& progress) {
    SwitchNames found = added_switches(samples.rules, diagnosis.rules);
    const Preset* preset = likeliest_preset(found);
    if (preset == nullptr) {
        return;
    }
    Samples right = except(samples.differing, wrong_under(samples.world, diagnosis.rules, samples.differing, progress));
    right = shuffled(right, most_checked);
    std::ranges::copy(shuffled(samples.matching, most_checked), std::back_inserter(right));
    right = by_place(right);

    EngineLikeness likeness{preset->name};
    for (const std::string_view name : preset->switches) {
        if (std::erase(found, name) > 0) {
            ++likeness.shown;
        } else if (wrong_under(samples.world, with_deviation(diagnosis.rules, name), right, progress).empty()) {
            ++likeness.untested;
        } else {
            likeness.mended.emplace_back(name);
        }
    }
    likeness.added = std::move(found);
    for (const Cause& cause : diagnosis.causes) {
        likeness.other_records += cause.switches.empty() ? cause.records.size() : 0;
    }
    if (likeness.mended.size() < likeness.shown) {
        diagnosis.preset = preset->name;
        diagnosis.engine = engine_sentence(likeness);
    }
}

void add_near_misses(Diagnosis& diagnosis, const SortedSamples& samples, const Samples& unexplained,
                     Progress& progress) {
    const formats::AnswerKeys cell_alone{formats::AnswerKey::Cell};
    const Samples some = by_place(shuffled(unexplained, 200));
    const SwitchNames names = possible_switches(diagnosis.rules);
    std::vector<NearMiss> misses(names.size());
    tbb::parallel_for(std::size_t{0}, names.size(), [&](std::size_t i) {
        SampleRunner with(samples.world, with_deviation(diagnosis.rules, names[i]));
        SampleRunner without(samples.world, diagnosis.rules);
        for (const SweepSample* sample : some) {
            progress.advance(0);
            if (with.compare(*sample).keys == cell_alone && without.compare(*sample).keys != cell_alone) {
                misses[i].records.push_back(sample->index);
            }
        }
        std::ranges::sort(misses[i].records);
        misses[i].name = names[i];
        misses[i].text = fmt::format("Near miss: {} gives the recorded position in {}, but in another cell.", names[i],
                                     counted(misses[i].records.size(), "sweep"));
    });
    std::erase_if(misses, [](const NearMiss& miss) { return miss.records.empty(); });
    diagnosis.near_misses = std::move(misses);
}

} // namespace sweepscope::diagnose

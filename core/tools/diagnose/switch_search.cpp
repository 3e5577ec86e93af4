#include "core/tools/diagnose/switch_search.h"

#include "core/engine/rules/deviations.h"

#include <tbb/parallel_for.h>

#include <numeric>
#include <ranges>
#include <set>

namespace sweepscope::diagnose {
namespace {

constexpr std::size_t most_searched_differing = 3000;
constexpr std::size_t most_searched_matching = 6000;
// Each switch is first tried on some of the samples that are still wrong. Some switches register a landblock's objects
// anew, so those are of few landblocks.
constexpr std::size_t most_probed = 600;
constexpr std::size_t most_probed_landblocks = 16;
constexpr std::size_t most_probed_in_pairs = 6;

// The count of stationary falls goes into a sweep and comes out of it, although it is kept by the tick.
bool shows_in_one_sweep(const Deviation& deviation) {
    return deviation.seam <= Seam::Sweep || deviation.field == &Rules::no_stationary_fall;
}

Samples probes_among(const Samples& wrong, std::size_t most) {
    std::set<LandblockId> landblocks;
    Samples probes;
    for (const SweepSample* sample : shuffled(wrong, wrong.size())) {
        const LandblockId place = start_of(sample->request).cell.landblock();
        if (probes.size() < most && (landblocks.size() < most_probed_landblocks || landblocks.contains(place))) {
            landblocks.insert(place);
            probes.push_back(sample);
        }
    }
    return by_place(probes);
}

std::size_t changed_among(const WorldPtr& world, const Rules& a, const Rules& b, const Samples& samples) {
    SampleRunner first(world, a);
    SampleRunner second(world, b);
    return std::ranges::count_if(
        samples, [&](const SweepSample* sample) { return !first.compare(*sample).is_like(second.compare(*sample)); });
}

/// Some rules, and the samples that they get wrong.
struct RulesScore {
    Rules rules;
    Samples differing;
    Samples matching;

    std::size_t faults() const { return differing.size() + 3 * matching.size(); }
    Samples wrong() const {
        Samples all = differing;
        all.insert(all.end(), matching.begin(), matching.end());
        return all;
    }
};

/// Climbs by one switch at a time, on a fair share of the samples.
class SwitchClimb {
public:
    SwitchClimb(const SortedSamples& samples, Progress& progress)
        : all_(&samples), progress_(&progress), switches_(possible_switches(samples.rules)),
          differing_(by_place(shuffled(samples.differing, most_searched_differing))),
          matching_(by_place(shuffled(samples.matching, most_searched_matching))) {}

    Rules run() {
        RulesScore best = trimmed(climbed({all_->rules, differing_, {}}));
        // A preset's switches can hide one another, so that no climb leads to them.
        for (const Preset& preset : presets()) {
            const Rules rules = of_preset(preset);
            if (fixes(rules, probes_among(best.differing, most_probed)) > 0) {
                const RulesScore start = standing(rules);
                const RulesScore other = start.faults() < 2 * differing_.size() ? trimmed(climbed(start)) : best;
                best = other.faults() < best.faults() ? other : best;
            }
        }
        while (best.rules != all_->rules && add_counterexamples(best.rules)) {
            best = trimmed(climbed(standing(best.rules)));
        }
        return best.rules;
    }

private:
    RulesScore standing(const Rules& rules) const {
        return {rules, wrong_under(all_->world, rules, differing_, *progress_),
                wrong_under(all_->world, rules, matching_, *progress_)};
    }

    std::size_t fixes(const Rules& rules, const Samples& wrong) const {
        return wrong.size() - wrong_under(all_->world, rules, wrong, *progress_).size();
    }

    Rules of_preset(const Preset& preset) const {
        Rules rules = all_->rules;
        for (const std::string_view name : preset.switches) {
            rules = std::ranges::count(switches_, name) > 0 ? with_deviation(rules, name) : rules;
        }
        return rules;
    }

    static Rules toggled(const Rules& rules, const std::string& name) {
        const Rules with = with_deviation(rules, name);
        return with == rules ? without_switch(rules, name) : with;
    }

    /// Each of `moves` is a set of switches to toggle. Makes those that leave fewer faults, the most promising first.
    bool make_moves(RulesScore& now, const std::vector<SwitchNames>& moves, const Samples& probes) const {
        const auto after = [&](const SwitchNames& move) {
            return std::accumulate(move.begin(), move.end(), now.rules, toggled);
        };
        std::vector<std::pair<std::size_t, std::size_t>> promise(moves.size());
        tbb::parallel_for(std::size_t{0}, moves.size(),
                          [&](std::size_t i) { promise[i] = {fixes(after(moves[i]), probes), i}; });
        std::ranges::stable_sort(promise, std::greater(), [](const auto& entry) { return entry.first; });
        bool moved = false;
        for (const auto& [fixed, index] : promise) {
            const Rules rules = after(moves[index]);
            if (fixed > 0 && (!moved || fixes(rules, now.wrong()) > 0)) {
                if (RulesScore next = standing(rules); next.faults() < now.faults()) {
                    now = std::move(next);
                    moved = true;
                }
            }
        }
        return moved;
    }

    /// Pairs of which at least one does something to the probes by itself.
    std::vector<SwitchNames> pairs_for(const Rules& rules, const Samples& probes) const {
        std::set<SwitchNames> pairs;
        for (const std::string& first : switches_) {
            if (changed_among(all_->world, rules, toggled(rules, first), probes) == 0) {
                continue;
            }
            for (const std::string& second : switches_) {
                if (first != second) {
                    pairs.insert({std::min(first, second), std::max(first, second)});
                }
            }
        }
        return {pairs.begin(), pairs.end()};
    }

    RulesScore climbed(RulesScore now) const {
        std::vector<SwitchNames> singles;
        std::ranges::transform(switches_, std::back_inserter(singles),
                               [](const std::string& name) { return SwitchNames{name}; });
        for (bool moved = true; moved && now.faults() > 0;) {
            const Samples few = probes_among(now.differing, most_probed_in_pairs);
            moved = make_moves(now, singles, probes_among(now.wrong(), most_probed)) ||
                    make_moves(now, pairs_for(now.rules, few), few);
        }
        return now;
    }

    /// It gives answers that nothing else does, breaks none, and is right about most of those that it changes.
    bool earns_place(const RulesScore& with, const RulesScore& without) const {
        const bool breaks = !except(with.matching, without.matching).empty();
        return !breaks && without.faults() > with.faults() &&
               without.faults() - with.faults() >=
                   changed_among(all_->world, with.rules, without.rules, with.differing);
    }

    RulesScore trimmed(RulesScore now) const {
        for (bool dropped = true; dropped;) {
            dropped = false;
            const SwitchNames added = added_switches(all_->rules, now.rules);
            for (const std::string& name : std::views::reverse(added)) {
                if (RulesScore without = standing(without_switch(now.rules, name)); !earns_place(now, without)) {
                    now = std::move(without);
                    dropped = true;
                }
            }
        }
        // Two switches can each break the same record, so that neither takes the blame.
        return now.matching.empty() ? now : RulesScore{all_->rules, differing_, {}};
    }

    /// Checks the rules on the whole capture, and takes on what they get wrong outside the share.
    bool add_counterexamples(const Rules& rules) {
        const auto add_new = [&](const Samples& all, Samples& share, std::size_t most) {
            const Samples fresh =
                share.size() < all.size() ? except(wrong_under(all_->world, rules, all, *progress_), share) : Samples();
            std::ranges::copy(shuffled(fresh, most), std::back_inserter(share));
            return !fresh.empty();
        };
        const bool more_differing =
            !std::exchange(has_looked_further_, true) && add_new(all_->differing, differing_, most_probed);
        return add_new(all_->matching, matching_, most_probed) || more_differing;
    }

    const SortedSamples* all_;
    Progress* progress_;
    SwitchNames switches_;
    Samples differing_;
    Samples matching_;
    bool has_looked_further_ = false;
};

} // namespace

Samples wrong_under(const WorldPtr& world, const Rules& rules, const Samples& samples, Progress& progress) {
    Samples wrong = samples;
    for_each_sample(world, rules, samples, progress, [&](SampleRunner& runner, std::size_t i) {
        wrong[i] = runner.compare(*samples[i]).none() ? nullptr : samples[i];
    });
    std::erase(wrong, nullptr);
    return wrong;
}

SwitchNames possible_switches(const Rules& rules) {
    SwitchNames names;
    for (const Deviation& deviation : deviations()) {
        if (shows_in_one_sweep(deviation) && !(rules.*deviation.field)) {
            std::ranges::copy(spellings(deviation), std::back_inserter(names));
        }
    }
    return names;
}

SwitchNames added_switches(const Rules& base, const Rules& rules) {
    const SwitchNames before = active_switches(base);
    SwitchNames added = active_switches(rules);
    std::erase_if(added, [&](const std::string& name) { return std::ranges::count(before, name) > 0; });
    return added;
}

const Deviation& switch_named(std::string_view name) {
    return *find_deviation(name.substr(0, name.find('=')));
}

Rules without_switch(const Rules& rules, std::string_view name) {
    return without_deviation(rules, switch_named(name));
}

Rules find_switches(const SortedSamples& samples, Progress& progress) {
    return SwitchClimb(samples, progress).run();
}

Rules without_lookalikes(const SortedSamples& samples, const Rules& rules, const Samples& unexplained,
                         Progress& progress) {
    const Samples some = by_place(shuffled(unexplained, most_probed));
    for (const std::string& name : some.empty() ? SwitchNames() : added_switches(samples.rules, rules)) {
        const Rules fewer = without_switch(rules, name);
        const std::size_t misses = changed_among(samples.world, rules, fewer, some) * unexplained.size() / some.size();
        const auto wrong = [&](const Rules& under, const Samples& among) {
            return wrong_under(samples.world, under, among, progress).size();
        };
        if (2 * misses > unexplained.size() &&
            3 * misses + wrong(rules, samples.differing) >= wrong(fewer, samples.differing) &&
            wrong(fewer, samples.matching) == 0) {
            return fewer;
        }
    }
    return rules;
}

} // namespace sweepscope::diagnose

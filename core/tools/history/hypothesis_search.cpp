#include "core/tools/history/hypothesis_search.h"

#include "core/engine/rules/needed_switches.h"
#include "core/tools/diagnose/switch_search.h"
#include "core/tools/history/number_search.h"

#include <fmt/ranges.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace sweepscope::history {
namespace {

// Candidates are ranked on this many of the histories, and numbers are fitted to this many. The winner faces them all.
constexpr std::size_t most_ranked = 48;
constexpr std::size_t most_fitted = 3;

using Indices = std::vector<std::size_t>;
using Hypotheses = std::vector<Hypothesis>;

struct Gain {
    std::size_t completed = 0;
    std::size_t moments = 0;

    auto operator<=>(const Gain&) const = default;
};

struct RankedHypothesis {
    Hypothesis hypothesis;
    Gain gain;
};

Hypotheses with_one_more(const Hypothesis& hypothesis, bool of_motion) {
    Hypotheses found;
    for (const Deviation& deviation : deviations()) {
        if (is_of_motion(deviation) == of_motion && !(hypothesis.rules.*deviation.field)) {
            for (const std::string& name : spellings(deviation)) {
                found.push_back({with_deviation(hypothesis.rules, name), hypothesis.numbers});
            }
        }
    }
    return found;
}

/// For bugs that strike in the same tick, so that neither helps alone.
Hypotheses with_several_more(const Hypothesis& hypothesis) {
    Hypotheses found;
    for (const Hypothesis& one : with_one_more(hypothesis, true)) {
        std::ranges::copy_if(with_one_more(one, true), std::back_inserter(found),
                             [&found](const Hypothesis& two) { return std::ranges::count(found, two) == 0; });
    }
    for (const Preset& preset : presets()) {
        found.push_back({with_deviation(hypothesis.rules, preset.name), hypothesis.numbers});
    }
    return found;
}

/// Of two switches that do equally well, the likelier is listed under an engine whose bugs have already shown.
bool is_of_same_engine(const Rules& candidate, const Rules& known) {
    return std::ranges::all_of(deviations(), [&](const Deviation& added) {
        const auto is_kin = [&](const Deviation& other) { return known.*other.field && other.engine == added.engine; };
        return !(candidate.*added.field) || std::ranges::any_of(deviations(), is_kin);
    });
}

Indices spread(const Indices& all, std::size_t most) {
    Indices some;
    for (std::size_t i = 0; i < std::min(most, all.size()); ++i) {
        some.push_back(all[i * all.size() / std::min(most, all.size())]);
    }
    return some;
}

/// Each round takes the one change that gets furthest, until none helps.
class HypothesisSearch {
public:
    HypothesisSearch(std::span<const History* const> histories, const Rules& base, Progress& progress,
                     const std::function<bool(const Rules&)>& is_allowed)
        : histories_(histories), base_{base}, progress_(progress), is_allowed_(is_allowed), current_(base_),
          before_(reaches_under(base_)), reaches_(before_) {}

    HypothesisResults run() {
        HypothesisResults findings{std::vector<HistoryFit>(histories_.size())};
        for (Indices open = open_histories(); !open.empty(); open = open_histories()) {
            const bool is_first = current_ == base_;
            const std::vector<RankedHypothesis> ranked = candidates_for(spread(open, most_ranked));
            const auto taken = std::ranges::find_if(ranked, [this](const RankedHypothesis& one) { return take(one); });
            if (taken == ranked.end()) {
                break;
            }
            if (is_first && open_histories().empty()) {
                findings.alternatives = equals_of(*taken, {std::next(taken), ranked.end()});
            }
        }
        drop_needless_switches();
        tbb::parallel_for(std::size_t{0}, histories_.size(), [&](std::size_t i) { findings.reaches[i] = reach_of(i); });
        if (findings.alternatives.empty()) {
            add_stand_ins(findings);
        }
        return findings;
    }

private:
    std::size_t agreeing(std::size_t index, const Hypothesis& hypothesis) const {
        return agreeing_moments(*histories_[index], hypothesis, progress_);
    }

    Indices reaches_under(const Hypothesis& hypothesis) const {
        Indices reaches(histories_.size());
        tbb::parallel_for(std::size_t{0}, reaches.size(), [&](std::size_t i) { reaches[i] = agreeing(i, hypothesis); });
        return reaches;
    }

    Indices open_histories() const {
        Indices open(histories_.size());
        std::iota(open.begin(), open.end(), 0);
        std::erase_if(open, [this](std::size_t i) { return reaches_[i] == histories_[i]->moments(); });
        return open;
    }

    /// None at all if it spoils any of them.
    Gain gain_of(const Hypothesis& hypothesis, const Indices& open) const {
        Gain gain;
        for (const std::size_t index : open) {
            const std::size_t reach = agreeing(index, hypothesis);
            if (reach < reaches_[index]) {
                return {};
            }
            gain.completed += reach == histories_[index]->moments() ? 1 : 0;
            gain.moments += reach - reaches_[index];
        }
        return gain;
    }

    void rank(std::vector<RankedHypothesis>& ranked, const Hypotheses& more, const Indices& open) const {
        std::vector<Gain> gains(more.size());
        progress_.start(more.size());
        tbb::parallel_for(std::size_t{0}, more.size(), [&](std::size_t i) {
            gains[i] = gain_of(more[i], open);
            progress_.advance();
        });
        for (std::size_t i = 0; i < more.size(); ++i) {
            // Some number can be found to fit any one moment.
            const std::size_t least = more[i].numbers == current_.numbers ? 1 : telling_moments;
            if (gains[i].completed > 0 || gains[i].moments >= least) {
                ranked.push_back({more[i], gains[i]});
            }
        }
        std::ranges::stable_sort(ranked, std::greater(), [this](const RankedHypothesis& one) {
            const bool adds_one = diagnose::added_switches(current_.rules, one.hypothesis.rules).size() == 1 &&
                                  one.hypothesis.numbers == current_.numbers;
            return std::pair(one.gain, adds_one && is_of_same_engine(one.hypothesis.rules, current_.rules));
        });
    }

    Hypotheses with_numbers(const Hypothesis& hypothesis, const Indices& open) const {
        const Indices fitted = spread(open, most_fitted);
        std::vector<std::optional<Hypothesis>> fits(fitted.size() * quantities().size());
        progress_.start(fits.size());
        tbb::parallel_for(std::size_t{0}, fits.size(), [&](std::size_t i) {
            fits[i] = with_best_number(*histories_[fitted[i % fitted.size()]], hypothesis,
                                       quantities()[i / fitted.size()], progress_);
            progress_.advance();
        });
        Hypotheses found;
        for (const std::optional<Hypothesis>& fit : fits) {
            if (fit && std::ranges::count(found, *fit) == 0) {
                found.push_back(*fit);
            }
        }
        return found;
    }

    /// The best first, and of equals the simplest. Wider guesses are made only while some history is left unfinished.
    std::vector<RankedHypothesis> candidates_for(const Indices& open) const {
        std::vector<RankedHypothesis> ranked;
        const auto finishes = [&](std::size_t count) { return !ranked.empty() && ranked[0].gain.completed >= count; };
        rank(ranked, with_one_more(current_, true), open);
        rank(ranked, with_one_more(current_, false), open);
        if (!finishes(open.size())) {
            rank(ranked, with_numbers(current_, open), open);
        }
        if (!finishes(1)) {
            rank(ranked, with_several_more(current_), open);
        }
        // An engine that has no animations has made up a speed of its own.
        if (!finishes(1) && !current_.rules.constant_root_motion) {
            Hypothesis unanimated = current_;
            unanimated.rules.constant_root_motion = true;
            rank(ranked, with_numbers(unanimated, open), open);
        }
        return ranked;
    }

    /// How far each history gets, unless one gets less far than it does now.
    std::optional<Indices> unspoilt_reaches(const Hypothesis& hypothesis) const {
        Indices reaches = reaches_under(hypothesis);
        const bool is_sound = std::ranges::equal(reaches, reaches_, std::greater_equal()) &&
                              (!is_allowed_ || is_allowed_(hypothesis.rules));
        return is_sound ? std::optional(std::move(reaches)) : std::nullopt;
    }

    bool take(const RankedHypothesis& candidate) {
        Hypothesis pared = candidate.hypothesis;
        if (diagnose::added_switches(current_.rules, pared.rules).size() > 1) {
            const Indices open = spread(open_histories(), most_ranked);
            const auto does_as_well = [&](const Rules& rules) {
                return gain_of({rules, pared.numbers}, open) >= candidate.gain;
            };
            pared.rules = rules_from_names(needed_switches(current_.rules, pared.rules, does_as_well), current_.rules);
        }
        std::optional<Indices> reaches = unspoilt_reaches(pared);
        if (!reaches || *reaches == reaches_) {
            return false;
        }
        current_ = std::move(pared);
        reaches_ = std::move(*reaches);
        return true;
    }

    /// One that was taken early may only have stood in for one that came later.
    void drop_needless_switches() {
        for (const std::string& name : diagnose::added_switches(base_.rules, current_.rules)) {
            Hypothesis fewer{diagnose::without_switch(current_.rules, name), current_.numbers};
            if (std::optional<Indices> reaches = unspoilt_reaches(fewer)) {
                current_ = std::move(fewer);
                reaches_ = std::move(*reaches);
            }
        }
    }

    Hypotheses equals_of(const RankedHypothesis& taken, std::span<const RankedHypothesis> others) const {
        Hypotheses equals;
        for (const RankedHypothesis& other : others) {
            const Hypothesis& rival = other.hypothesis;
            const std::size_t switches = diagnose::added_switches(base_.rules, rival.rules).size();
            const bool is_new = rival.numbers.empty() || !current_.value_of(rival.numbers.front().quantity);
            if (other.gain == taken.gain && switches + rival.numbers.size() == 1 && is_new && unspoilt_reaches(rival)) {
                equals.push_back(rival);
            }
        }
        return equals;
    }

    diagnose::SwitchNames stand_ins_for(const std::string& name, const Indices& needing) const {
        const Hypothesis without{diagnose::without_switch(current_.rules, name), current_.numbers};
        Hypotheses others = with_one_more(without, true);
        std::ranges::move(with_one_more(without, false), std::back_inserter(others));
        diagnose::SwitchNames names;
        for (const Hypothesis& other : others) {
            const auto does_as_well = [&](std::size_t index) { return agreeing(index, other) >= reaches_[index]; };
            if (other != current_ && std::ranges::all_of(needing, does_as_well) && unspoilt_reaches(other)) {
                names.push_back(diagnose::added_switches(without.rules, other.rules).front());
            }
        }
        return names;
    }

    void add_stand_ins(HypothesisResults& findings) const {
        std::map<std::string, Indices> needing;
        for (std::size_t index = 0; index < histories_.size(); ++index) {
            for (const std::string& name : diagnose::added_switches(base_.rules, findings.reaches[index].needs.rules)) {
                needing[name].push_back(index);
            }
        }
        for (const auto& [name, indices] : needing) {
            findings.stand_ins[name] = stand_ins_for(name, indices);
        }
    }

    HistoryFit reach_of(std::size_t index) const {
        const std::size_t after = reaches_[index];
        const bool is_whole = after == histories_[index]->moments();
        if (after == before_[index] || (!is_whole && after < before_[index] + telling_moments)) {
            return {before_[index], before_[index], base_};
        }
        Hypothesis needs = current_;
        const auto is_enough = [&](const Rules& rules) { return agreeing(index, {rules, needs.numbers}) >= after; };
        needs.rules = rules_from_names(needed_switches(base_.rules, needs.rules, is_enough), base_.rules);
        for (const WrongNumber& number : current_.numbers) {
            if (Hypothesis fewer = needs.without(number.quantity); agreeing(index, fewer) >= after) {
                needs = std::move(fewer);
            }
        }
        return {before_[index], after, needs};
    }

    std::span<const History* const> histories_;
    Hypothesis base_;
    Progress& progress_;
    const std::function<bool(const Rules&)>& is_allowed_;
    Hypothesis current_;
    Indices before_;
    Indices reaches_;
};

} // namespace

explain::Sentence HypothesisResults::stand_ins_for(const diagnose::SwitchNames& switches) const {
    explain::Sentence text;
    for (const std::string& name : switches) {
        if (const auto found = stand_ins.find(name); found != stand_ins.end() && !found->second.empty()) {
            text.then(fmt::format("In place of {}, {} would do as well.", name, fmt::join(found->second, " or ")));
        }
    }
    return text;
}

HypothesisResults search_hypotheses(std::span<const History* const> histories, const Rules& base, Progress& progress,
                                    const std::function<bool(const Rules&)>& is_allowed) {
    return HypothesisSearch(histories, base, progress, is_allowed).run();
}

} // namespace sweepscope::history

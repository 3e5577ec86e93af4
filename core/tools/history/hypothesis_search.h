// The search for the one hypothesis under which the engine follows some histories the furthest.
#pragma once

#include "core/tools/history/history.h"

namespace sweepscope::history {

/// With fewer moments to show for it, a hypothesis may fit by chance.
inline constexpr std::size_t telling_moments = 10;

/// What the search makes of one history.
struct HistoryFit {
    /// How many moments agree under the rules that count as right, and how many with `needs`.
    std::size_t before = 0;
    std::size_t after = 0;
    /// The part of the hypothesis that it cannot do without.
    Hypothesis needs;
};

struct HypothesisResults {
    /// One for each history.
    std::vector<HistoryFit> reaches;
    /// Where one change explains everything: the other single changes that do so too.
    std::vector<Hypothesis> alternatives;
    /// Otherwise, by each switch that is named: those that would do just as well in its place.
    std::map<std::string, diagnose::SwitchNames> stand_ins;

    /// A sentence for each of these switches that has stand-ins.
    explain::Sentence stand_ins_for(const diagnose::SwitchNames& switches) const;
};

/// No history agrees for less long under the hypothesis than under `base`, and `is_allowed`, if there is one, is true
/// of its rules. It uses every core, and finds the same with any number of them.
HypothesisResults search_hypotheses(std::span<const History* const> histories, const Rules& base, Progress& progress,
                                    const std::function<bool(const Rules&)>& is_allowed = {});

} // namespace sweepscope::history

// The CandidatePool holds every what-if that has been suggested, and finds the best by any measure. Each is tried on a
// few samples, and only the leaders on more.
#pragma once

#include "core/tools/diagnose/refinement.h"

#include <map>

namespace sweepscope::diagnose {

/// How much less likely it is, before any evidence, than the plainest kind of bug. The unit is one reproduced sample.
float complexity(const WhatIf& what_if);

using LeverInFunction = std::pair<Lever, std::optional<Call>>;

class CandidatePool {
public:
    explicit CandidatePool(const Evidence& evidence) : evidence_(&evidence) {}

    /// Gives those that are new.
    std::vector<Candidate*> add(std::vector<Candidate> candidates);

    /// The best few, the best first, each tried on all of the evidence.
    std::vector<Candidate*> leaders(const Scorer& score);

    /// Tries limits on a leader that breaks a few matching samples, which a shallower trial may not have seen.
    void polish(Candidate& leader, const Scorer& score);

    /// For each lever in each function: the share of the open samples that some candidate there reproduces. A sample
    /// that can be had in many places counts for less in each.
    std::map<LeverInFunction, float> reproduced_shares() const;

    /// Adds better forms of those that are most promising by one measure, as judged by another.
    void refine(const Scorer& promise, const Scorer& score);

private:
    std::vector<Candidate*> all();
    std::vector<Candidate*> ranked(std::vector<Candidate*> candidates, const TrialDepth& depth, const Scorer& score,
                                   std::size_t kept) const;
    void improve(Candidate* start, const Scorer& score);

    const Evidence* evidence_;
    std::map<WhatIf, Candidate> candidates_;
    /// With what they reproduced then, since they are worth another look only once that has changed.
    std::map<WhatIf, float> refined_;
};

} // namespace sweepscope::diagnose

#include "core/tools/diagnose/candidate_pool.h"

#include <tbb/parallel_for_each.h>

#include <limits>
#include <set>

namespace sweepscope::diagnose {
namespace {

using what_if::Operation;

constexpr TrialDepth glance{32, 64};
constexpr TrialDepth close_look{200, 600};
constexpr TrialDepth whole{std::numeric_limits<std::size_t>::max(), std::numeric_limits<std::size_t>::max()};

constexpr std::size_t looked_at = 48;
constexpr std::size_t tried_in_full = 10;
constexpr std::size_t refined_at_once = 6;
constexpr int most_improvements = 5;
constexpr std::size_t most_conditions = 3;

float change_complexity(const WhatIf& what_if) {
    const what_if::Change& change = what_if.change;
    switch (change.operation) {
    case Operation::Never:
        return what_if.lever == Lever::CallResult || what_if.lever == Lever::TouchesPolygon ? 0.2f : 0;
    case Operation::Always:
        // A test is more often left out than made true of every mover.
        return what_if.lever <= Lever::HasGravity || what_if.lever == Lever::CallResult ? 0.6f : 0.03f;
    case Operation::Skip:
        return 0.05f;
    case Operation::Set:
        return 0.2f;
    case Operation::Scale:
        if (change.amount == 0 && (what_if.lever == Lever::HeadRadius || what_if.lever == Lever::RadiusInTree)) {
            return 0.7f; // it mimics a test that is left out, which is the likelier slip
        }
        return change.amount == 0 || change.amount == -1 ? 0.08f : 0.22f;
    case Operation::Add:
        return 0.24f;
    case Operation::Replace:
        return 0.25f;
    case Operation::Move:
        return 1.2f;
    default:
        return 0.12f;
    }
}

/// An elementary operation, or the state at a call's entry, can mimic a slip in whatever led to it.
float lever_complexity(Lever lever) {
    if (lever >= Lever::KeepsContactPlane && lever <= Lever::KeepsSlidingNormal) {
        return 0.3f;
    }
    if (lever >= Lever::StartsWithContact && lever <= Lever::StartsWithSliding) {
        return 0.15f;
    }
    return lever >= Lever::Shift && lever <= Lever::ReportsObject ? 0.04f : 0;
}

/// Code is mostly split by the kind of mover and the stage of the sweep. An exception for something rare is seldom
/// real.
float condition_complexity(const what_if::TraitCondition& condition) {
    using enum what_if::Circumstance;
    const auto* circumstance = std::get_if<what_if::Circumstance>(&condition.trait);
    const auto is_among = [&](std::initializer_list<what_if::Circumstance> some) {
        return circumstance != nullptr && std::ranges::count(some, *circumstance) > 0;
    };
    if (is_among({OnGround, Head, Probing, SteppingUp, Confirming, Landing, Repeated})) {
        return 0.4f;
    }
    return condition.holds || is_among({OnWalkable, Indoors, TwoSpheres, Creature}) ? 0.55f : 0.9f;
}

/// Of nested calls, the innermost decides a result that is passed up, and the outermost is the one that is left out.
float function_complexity(const WhatIf& what_if) {
    if (!what_if.function) {
        return 0.02f;
    }
    const float depth = 0.001f * static_cast<float>(*what_if.function);
    if (what_if.lever == Lever::CallResult) {
        return 0.04f - depth;
    }
    return what_if.lever == Lever::MakesCall ? depth : 0;
}

bool is_same_site(const Candidate* a, const Candidate* b) {
    return a->what_if.lever == b->what_if.lever && a->what_if.function == b->what_if.function &&
           a->what_if.change.operation == b->what_if.change.operation;
}

/// Near twins would crowd every other idea out.
std::vector<Candidate*> with_few_of_each_site(const std::vector<Candidate*>& ranked, std::ptrdiff_t most,
                                              std::size_t kept) {
    std::vector<Candidate*> varied;
    for (Candidate* candidate : ranked) {
        const auto is_twin = [&](const Candidate* other) { return is_same_site(candidate, other); };
        if (varied.size() < kept && std::ranges::count_if(varied, is_twin) < most) {
            varied.push_back(candidate);
        }
    }
    return varied;
}

} // namespace

float complexity(const WhatIf& what_if) {
    float total = change_complexity(what_if) + lever_complexity(what_if.lever) + function_complexity(what_if);
    for (const what_if::TraitCondition& condition : what_if.conditions) {
        total += condition_complexity(condition);
    }
    return total + (what_if.element ? 0.8f : 0) + (what_if.occurrence ? 1.0f : 0);
}

std::vector<Candidate*> CandidatePool::add(std::vector<Candidate> candidates) {
    std::vector<Candidate*> added;
    for (Candidate& candidate : candidates) {
        if (const auto [at, is_new] = candidates_.try_emplace(candidate.what_if); is_new) {
            added.push_back(&(at->second = std::move(candidate)));
        }
    }
    return added;
}

std::vector<Candidate*> CandidatePool::all() {
    std::vector<Candidate*> candidates;
    for (auto& [what_if, candidate] : candidates_) {
        candidates.push_back(&candidate);
    }
    return candidates;
}

std::vector<Candidate*> CandidatePool::ranked(std::vector<Candidate*> candidates, const TrialDepth& depth,
                                              const Scorer& score, std::size_t kept) const {
    tbb::parallel_for_each(candidates, [&](Candidate* candidate) { evidence_->try_out(*candidate, depth); });
    std::erase_if(candidates, [](const Candidate* candidate) { return candidate->tally.affected() == 0; });
    std::ranges::stable_sort(candidates, std::greater(),
                             [&](const Candidate* candidate) { return score(candidate->what_if, candidate->tally); });
    return with_few_of_each_site(candidates, 3, kept);
}

std::vector<Candidate*> CandidatePool::leaders(const Scorer& score) {
    const std::vector<Candidate*> likely = ranked(all(), glance, score, looked_at);
    return ranked(ranked(likely, close_look, score, tried_in_full), whole, score, tried_in_full);
}

void CandidatePool::refine(const Scorer& promise, const Scorer& score) {
    const std::vector<Candidate*> likely =
        ranked(ranked(all(), glance, promise, looked_at), close_look, promise, looked_at);
    for (Candidate* candidate : with_few_of_each_site(likely, 1, refined_at_once)) {
        const auto [known, is_new] = refined_.try_emplace(candidate->what_if, candidate->tally.affected());
        if (is_new || candidate->tally.affected() < known->second / 2) {
            known->second = candidate->tally.affected();
            improve(candidate, score);
        }
    }
}

void CandidatePool::polish(Candidate& leader, const Scorer& score) {
    for (Candidate* best = &leader; best->tally.broken > 0 && best->what_if.conditions.size() < most_conditions;) {
        const std::vector<Candidate*> limited = ranked(add(narrowed(*evidence_, *best, score)), whole, score, 1);
        if (limited.empty()) {
            return;
        }
        best = limited.front();
    }
}

std::map<LeverInFunction, float> CandidatePool::reproduced_shares() const {
    std::map<LeverInFunction, float> shares;
    float samples = 0;
    for (const std::size_t place :
         std::span(evidence_->open()).first(std::min(evidence_->open().size(), glance.differing))) {
        std::set<LeverInFunction> sites;
        for (const auto& [what_if, candidate] : candidates_) {
            // An object can be moved so as to give nearly any answer.
            if (what_if.lever != Lever::ObjectPlace && !candidate.effects.empty() &&
                candidate.effects[place] == Effect::Reproduced) {
                sites.emplace(what_if.lever, what_if.function);
            }
        }
        samples += sites.empty() ? 0.3f : 1; // most of those were never searched
        for (const LeverInFunction& site : sites) {
            shares[site] += 1 / std::sqrt(static_cast<float>(sites.size()));
        }
    }
    for (auto& [site, share] : shares) {
        share /= samples;
    }
    return shares;
}

// Numbers come first: with the wrong number, a limit would only hide the samples that show it to be wrong.
void CandidatePool::improve(Candidate* start, const Scorer& score) {
    const auto better_of = [&](Candidate* best, std::vector<Candidate> others) {
        std::vector<Candidate*> field = add(std::move(others));
        field.insert(field.begin(), best);
        return ranked(std::move(field), close_look, score, 1).front();
    };
    const what_if::Change& change = start->what_if.change;
    const bool has_number =
        (change.has_amount() && !what_if::is_count(start->what_if.lever)) || change.operation == Operation::Move;
    Candidate* best = start;
    float spread = 1;
    for (int round = 0; has_number && round < most_improvements; ++round, spread /= 2) {
        best = better_of(best, retuned(*evidence_, *best, spread));
    }
    for (const Candidate* before = nullptr; best != before && best->what_if.conditions.size() < most_conditions;) {
        before = best;
        best = better_of(best, narrowed(*evidence_, *best, score));
    }
}

} // namespace sweepscope::diagnose

#include "core/tools/diagnose/candidate_pool.h"

#include <tbb/parallel_for_each.h>

#include <limits>

namespace sweepscope::diagnose {
namespace {

using what_if::Operation;

constexpr Depth glance{32, 64};
constexpr Depth close_look{200, 600};
constexpr Depth whole{std::numeric_limits<std::size_t>::max(), std::numeric_limits<std::size_t>::max()};

constexpr std::size_t looked_at = 48;
constexpr std::size_t tried_in_full = 10;
constexpr std::size_t refined_at_once = 6;
constexpr int most_improvements = 5;

float change_complexity(const WhatIf& what_if) {
    const what_if::Change& change = what_if.change;
    switch (change.operation) {
    case Operation::Never:
    case Operation::Always:
        return what_if.lever == Lever::CallResult ? 0.2f : 0;
    case Operation::Skip:
        return 0.05f;
    case Operation::Set:
        return 0.2f;
    case Operation::Scale:
        return change.amount == 0 || change.amount == -1 ? 0.08f : 0.22f;
    case Operation::Add:
        return 0.24f;
    case Operation::Replace:
        return 0.25f;
    case Operation::Move:
        return 0.6f;
    default:
        return 0.12f;
    }
}

/// An elementary operation, or the state at a call's entry, can mimic a slip in whatever led to it.
float lever_complexity(Lever lever) {
    if (lever >= Lever::KeepsContactPlane && lever <= Lever::KeepsSlidingNormal) {
        return 0.3f;
    }
    return lever >= Lever::Shift && lever <= Lever::ReportsObject ? 0.04f : 0;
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
    return change_complexity(what_if) + lever_complexity(what_if.lever) +
           0.35f * static_cast<float>(what_if.conditions.size()) + (what_if.element ? 0.5f : 0) +
           (what_if.occurrence ? 0.7f : 0) + (what_if.function ? 0 : 0.02f);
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

std::vector<Candidate*> CandidatePool::ranked(std::vector<Candidate*> candidates, const Depth& depth,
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
    for (const Candidate* before = nullptr; best != before && best->what_if.conditions.size() < 3;) {
        before = best;
        best = better_of(best, narrowed(*evidence_, *best, score));
    }
}

} // namespace sweepscope::diagnose

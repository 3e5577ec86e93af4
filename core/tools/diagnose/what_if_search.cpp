#include "core/tools/diagnose/what_if_search.h"

#include "core/tools/diagnose/candidate_pool.h"
#include "core/tools/diagnose/suggestions.h"

#include <tbb/parallel_for.h>

#include <set>

namespace sweepscope::diagnose {
namespace {

// Suggestions come from a few samples at a time, called seeds, and are then tried on the rest.
constexpr std::size_t seeds_at_once = 12;
constexpr int most_batches = 12;
constexpr int most_idle_batches = 2;
constexpr std::size_t most_correlations = 12;

float proof_score(const WhatIf& what_if, const EffectCounts& tally) {
    return tally.reproduced - 1.5f * tally.broken - 0.2f * tally.changed - complexity(what_if);
}

/// As if what it breaks could be mended by a limit or a better number.
float proof_promise(const WhatIf& what_if, const EffectCounts& tally) {
    return tally.reproduced + 0.2f * tally.closer - 0.02f * tally.broken - 0.05f * tally.changed -
           2 * complexity(what_if);
}

// One answer can be had in many ways, and the more so with a limit or a number to choose.
bool is_convincing(const Candidate& candidate) {
    const EffectCounts& tally = candidate.tally;
    return proof_score(candidate.what_if, tally) > 1 + complexity(candidate.what_if) / 2 &&
           tally.reproduced >= 0.4f * tally.affected();
}

/// Nothing that a deeper search could find would be better.
bool is_flawless(const Candidate& candidate) {
    constexpr float beyond_chance = 40;
    return candidate.tally.reproduced >= beyond_chance && candidate.tally.broken == 0 &&
           candidate.tally.missed() == 0 && !candidate.what_if.change.has_amount();
}

/// Draws suggestions from open samples that have not given any yet.
class Seeds {
public:
    Seeds(Evidence& evidence, CandidatePool& pool) : evidence_(&evidence), pool_(&pool) {}

    /// False if there are no such samples.
    bool sow() {
        places_.clear();
        std::ranges::copy_if(evidence_->open(), std::back_inserter(places_), [&](std::size_t place) {
            return places_.size() < seeds_at_once && used_.insert(place).second;
        });
        evidence_->bring_forward(places_);
        plain_.assign(places_.size(), {});
        tbb::parallel_for(std::size_t{0}, places_.size(),
                          [&](std::size_t i) { plain_[i] = plain_suggestions(*evidence_, places_[i]); });
        std::ranges::for_each(plain_, [&](const auto& found) { pool_->add(found); });
        return !places_.empty();
    }

    /// Has those of the latest seeds that are still open suggest more.
    void ask(decltype(limited_suggestions) suggest) {
        std::vector<std::vector<Candidate>> found(places_.size());
        tbb::parallel_for(std::size_t{0}, places_.size(), [&](std::size_t i) {
            if (is_open(places_[i])) {
                found[i] = suggest(*evidence_, places_[i], plain_[i]);
            }
        });
        std::ranges::for_each(found, [&](auto& some) { pool_->add(std::move(some)); });
    }

    bool any_open() const {
        return std::ranges::any_of(places_, [this](std::size_t place) { return is_open(place); });
    }

private:
    bool is_open(std::size_t place) const { return std::ranges::count(evidence_->open(), place) > 0; }

    Evidence* evidence_;
    CandidatePool* pool_;
    std::set<std::size_t> used_;
    std::vector<std::size_t> places_;
    std::vector<std::vector<Candidate>> plain_;
};

Lead lead_of(const Evidence& evidence, std::span<Candidate* const> leaders, const Scorer& score) {
    const Candidate& best = *leaders.front();
    Lead lead{best.what_if, false, best.tally.broken == 0};
    const what_if::Change& change = best.what_if.change;
    if (change.has_amount() && best.tally.reproduced > 0 && !what_if::is_count(best.what_if.lever) &&
        change.amount != 0) {
        lead.range = fitting_range(evidence, best);
        lead.suspect = best.what_if.with_amount(lead.range->roundest());
    }
    for (const Candidate* other : leaders.subspan(1)) {
        if (score(other->what_if, other->tally) > 0.6f * score(best.what_if, best.tally)) {
            lead.rivals.push_back(other->what_if);
        }
    }
    return lead;
}

/// Takes the best candidate for as long as it is good enough. True if it took any.
bool take_leads(Evidence& evidence, CandidatePool& pool, bool (*is_good)(const Candidate&), std::vector<Lead>& leads) {
    const std::size_t before = leads.size();
    for (;;) {
        std::vector<Candidate*> leaders = pool.leaders(proof_score);
        if (!leaders.empty() && leaders.front()->tally.broken > 0 && is_good(*leaders.front())) {
            pool.polish(*leaders.front(), proof_score);
            leaders = pool.leaders(proof_score);
        }
        if (leaders.empty() || !is_good(*leaders.front())) {
            return leads.size() > before;
        }
        leads.push_back(lead_of(evidence, leaders, proof_score));
        leads.back().reproduces = true;
        evidence.close([&](std::size_t place) { return leaders.front()->effects[place] == Effect::Reproduced; });
        if (is_good != is_flawless) {
            pool.refine(proof_promise, proof_score);
        }
    }
}

/// Ochiai's coefficient, in which a sample counts for more the nearer the what-if brings it to its answer.
float correlation_score(const WhatIf& what_if, const EffectCounts& tally, float open) {
    const float worth = tally.reproduced + 0.7f * tally.closer + 0.5f * tally.changed;
    return ochiai(tally.affected(), tally.broken, open) * worth / std::max(tally.affected(), 1e-6f) *
           std::max(0.1f, 1 - 0.15f * complexity(what_if));
}

} // namespace

std::vector<Lead> find_reproducing_leads(Evidence& evidence) {
    CandidatePool pool(evidence);
    Seeds seeds(evidence, pool);
    std::vector<Lead> leads;
    for (int batch = 0, idle = 0; batch < most_batches && idle < most_idle_batches && seeds.sow(); ++batch) {
        bool found = take_leads(evidence, pool, is_flawless, leads);
        if (seeds.any_open()) {
            seeds.ask(limited_suggestions);
            pool.refine(proof_promise, proof_score);
            found = take_leads(evidence, pool, is_convincing, leads) || found;
        }
        idle = found ? 0 : idle + 1;
    }
    return leads;
}

std::vector<Lead> find_correlated_leads(Evidence& evidence) {
    // A mark says only that the sweep came by. It counts for a little less than a what-if that changes the answer.
    constexpr float worth_of_mark = 0.45f;
    CandidatePool pool(evidence);
    Seeds seeds(evidence, pool);
    const Contrast contrast(evidence);
    std::vector<Lead> leads;
    while (!evidence.open().empty() && leads.size() < most_correlations) {
        if (!seeds.any_open() && seeds.sow()) {
            seeds.ask(limited_suggestions);
            seeds.ask(single_suggestions);
        }
        const float open = static_cast<float>(evidence.open().size()) * evidence.weight(evidence.open().front());
        std::map<LeverInFunction, float> shares;
        const Scorer score = [&](const WhatIf& what_if, const EffectCounts& tally) {
            const auto share = shares.find({what_if.lever, what_if.function});
            return correlation_score(what_if, tally, open) * (1 + (share == shares.end() ? 0 : share->second));
        };
        pool.refine(score, score);
        // A lever at which each sample can be had, though with its own number or at its own moment, is a strong hint.
        shares = pool.reproduced_shares();
        const std::vector<Candidate*> leaders = pool.leaders(score);
        const auto mark = contrast.best();
        if (!leaders.empty() &&
            (!mark || score(leaders.front()->what_if, leaders.front()->tally) >= mark->second * worth_of_mark)) {
            leads.push_back(lead_of(evidence, leaders, score));
            evidence.close([&](std::size_t place) { return leaders.front()->effects[place] > Effect::None; });
        } else if (mark) {
            leads.push_back({mark->first});
            std::ranges::transform(leaders, std::back_inserter(leads.back().rivals), &Candidate::what_if);
            evidence.close([&](std::size_t place) { return contrast.has(place, mark->first); });
        } else {
            break;
        }
    }
    return leads;
}

} // namespace sweepscope::diagnose

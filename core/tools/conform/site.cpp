#include "core/tools/conform/site.h"

#include "core/tools/conform/journeys.h"
#include "core/tools/conform/shown_switches.h"
#include "core/tools/conform/stability.h"
#include "core/tools/conform/variations.h"

#include <queue>

namespace sweepscope::conform {
namespace {

constexpr std::size_t candidates_per_case = 8;
// A bug can hide where retail does nothing of note, so this share of the cases is picked blindly.
constexpr float blind_share = 0.15f;
// What an unstable request adds to the tally, so that a route which is never stable is given up in the end.
constexpr float unstable_weight = 0.2f;
// A chief feature stays rare for this many times as many cases as another does.
constexpr float chief_worth = 15;

// It is ruled by the rarest features, so that a long route does not win by its length.
template <class Count>
float rarity(const Route& route, const Count& count_of) {
    float sum = 0;
    for (const Feature feature : route.features) {
        const float seen = 1 + count_of(feature) / (feature < chief_feature_count ? chief_worth : 1);
        sum += 1 / (seen * seen);
    }
    return sum;
}

} // namespace

CaseSite::CaseSite(const std::shared_ptr<const OpenedWorld>& world, const Rules& rules, TargetArea area,
                   std::uint64_t seed)
    : world_(world), area_(std::move(area)), runner_(world, rules), dice_(seed) {
    std::ranges::for_each(area_.sorts, [this](const LandmarkSort& sort) { sorts_.add(sort.share); });
}

void CaseSite::explore(Asking asking) {
    const LandmarkSort& sort = area_.sorts[sorts_.spin(dice_)];
    const AimPoint aim = aim_at(dice_.one_of(sort.landmarks), dice_);
    scout_.place = sort.key;
    const bool places = asking == Asking::Placements || (asking == Asking::Both && dice_.chance(0.4f));
    const std::size_t before = scout_.candidates.size();
    (places ? place_near : travel_towards)(aim, area_.natives, scout_, dice_);
    // The first sweep that runs into something is the one at a step's foot.
    const auto made = std::span(scout_.candidates).subspan(before);
    const auto blocked =
        std::ranges::find_if(made, [](const ScoutedRequest& one) { return one.route.has(Call::StepUp); });
    if (!made.empty() && dice_.chance(blocked != made.end() ? 0.7f : 0.2f)) {
        const Request request = (blocked != made.end() ? *blocked : dice_.one_of(made)).request;
        propose_threshold(request, scout_, dice_);
    }
}

void CaseSite::follow_up(const ScoutedRequest& model) {
    scout_.place = model.place;
    (dice_.chance(0.25f) ? propose_threshold : propose_variation)(model.request, scout_, dice_);
}

void CaseSite::gather_candidates(std::size_t count, Asking asking, const FeatureCounts& tally) {
    Wheel models;
    for (const ScoutedRequest& model : corpus_) {
        const float own = rarity(model.route, [&](Feature feature) { return tally[feature]; });
        models.add(own * own);
    }
    scout_.candidates.clear();
    for (std::size_t tries = 0; scout_.candidates.size() < count && tries < 8 * count; ++tries) {
        !corpus_.empty() && dice_.chance(0.3f) ? follow_up(corpus_[models.spin(dice_)]) : explore(asking);
    }
    mark_shown_switches(scout_, world_, tally);
}

void CaseSite::remember(ScoutedRequest candidate) {
    constexpr std::size_t corpus_size = 2000;
    (corpus_.size() < corpus_size ? corpus_.emplace_back() : dice_.one_of(corpus_)) = std::move(candidate);
}

Harvest CaseSite::harvest(std::size_t count, Asking asking, const FeatureCounts& tally) {
    std::vector<ScoutedRequest>& candidates = scout_.candidates;
    gather_candidates(count * candidates_per_case, asking, tally);
    Harvest harvest;
    const auto rarity_now = [&](std::size_t index) {
        return rarity(candidates[index].route, [&](Feature feature) {
            const auto own = harvest.seen.find(feature);
            return tally[feature] + (own == harvest.seen.end() ? 0 : own->second);
        });
    };
    constexpr float blind = std::numeric_limits<float>::max();
    std::priority_queue<std::pair<float, std::size_t>> queue;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        queue.emplace(dice_.chance(blind_share / candidates_per_case) ? blind : rarity_now(i), i);
    }
    while (!queue.empty() && harvest.requests.size() < count) {
        const auto [promised, index] = queue.top();
        queue.pop();
        // Each pick makes its like less rare, so a score is brought up to date before it is trusted.
        if (const float now = rarity_now(index); promised != blind && now < promised * 0.8f) {
            queue.emplace(now, index);
            continue;
        }
        // Near something that the world lacks, another engine may rightly answer otherwise.
        if (std::ranges::any_of(runner_.lacks(candidates[index].request, area_.surroundings),
                                [](const Lack& lack) { return lack.position.has_value(); })) {
            continue;
        }
        const bool stable = is_stable(candidates[index].request, scout_);
        for (const Feature feature : candidates[index].route.features) {
            harvest.seen[feature] += stable ? 1 : unstable_weight;
        }
        if (stable) {
            harvest.requests.push_back(candidates[index].request);
        }
        harvest.unstable += stable ? 0 : 1;
        remember(std::move(candidates[index]));
    }
    return harvest;
}

} // namespace sweepscope::conform

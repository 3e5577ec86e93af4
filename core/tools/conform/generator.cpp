#include "core/tools/conform/generator.h"

#include "core/tools/conform/site.h"
#include "core/tools/conform/stability.h"
#include "core/tools/conform/variations.h"

#include <tbb/parallel_for.h>

namespace sweepscope::conform {
namespace {

// The sites share what they have found after each round.
constexpr float cases_per_round = 600;

// In a shuffled order, so that a run which ends within the round has some of every site.
std::vector<Case> run_round(std::span<const std::unique_ptr<CaseSite>> sites, Asking asking, FeatureCounts& tally,
                            Dice& dice, std::size_t& unstable) {
    std::vector<Harvest> harvests(sites.size());
    const auto harvest = [&](std::size_t i) {
        const auto quota = static_cast<std::size_t>(cases_per_round * sites[i]->share()) + 1;
        harvests[i] = sites[i]->harvest(quota, asking, tally);
    };
    tbb::parallel_for(std::size_t{0}, sites.size(), harvest, tbb::simple_partitioner());
    std::vector<Case> cases;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        for (const auto& [feature, count] : harvests[i].seen) {
            tally[feature] += count;
        }
        for (const Request& request : harvests[i].requests) {
            cases.push_back({"", request, sites[i]->surroundings()});
        }
        unstable += harvests[i].unstable;
    }
    dice.shuffle(cases);
    return cases;
}

} // namespace

std::span<const Named<Asking>> names_of(Asking /*tag*/) {
    static constexpr auto names = std::to_array<Named<Asking>>(
        {{Asking::Sweeps, "sweeps"}, {Asking::Placements, "placements"}, {Asking::Both, "both"}});
    return names;
}

GeneratedCases generate(const std::shared_ptr<const OpenedWorld>& world, const CaseRecipe& recipe, Progress& progress) {
    progress.start(recipe.cases);
    std::vector<std::unique_ptr<CaseSite>> sites;
    for (TargetArea& area : choose_areas(world, recipe, progress)) {
        sites.push_back(
            std::make_unique<CaseSite>(world, recipe.rules, std::move(area), mixed(recipe.seed, sites.size())));
    }
    FeatureCounts tally(feature_count);
    Dice dice(mixed(recipe.seed, feature_count));
    GeneratedCases made;
    while (made.cases.size() < recipe.cases) {
        std::vector<Case> cases = run_round(sites, recipe.asking, tally, dice, made.unstable);
        if (cases.empty()) {
            fail("no case can be made, since nothing can move in {}",
                 recipe.landblocks.empty() ? "this world" : "those landblocks");
        }
        cases.resize(std::min(cases.size(), recipe.cases - made.cases.size()));
        for (Case& one : cases) {
            one.name = fmt::format("case-{}", made.cases.size() + 1);
            made.cases.push_back(std::move(one));
        }
        progress.advance(cases.size());
    }
    std::ranges::stable_sort(made.cases, {}, [](const Case& one) {
        return std::pair(start_of(one.request).cell.landblock(), std::string_view(*one.surroundings.scene));
    });
    return made;
}

std::vector<Case> cases_like(std::span<const Case> models, std::size_t count, RequestRunner& runner,
                             std::string_view name) {
    std::vector<Case> cases;
    Dice dice(count);
    for (const Case& model : models) {
        const std::size_t wanted = cases.size() + count / models.size();
        Scout scout(runner, model.surroundings);
        for (std::size_t tries = 0; tries < count && cases.size() < wanted; ++tries) {
            (dice.chance(0.5f) ? propose_threshold : propose_variation)(model.request, scout, dice);
            for (const ScoutedRequest& candidate : std::exchange(scout.candidates, {})) {
                if (cases.size() < wanted && is_stable(candidate.request, scout)) {
                    cases.push_back(
                        {fmt::format("{}-{}", name, cases.size() + 1), candidate.request, model.surroundings});
                }
            }
        }
    }
    return cases;
}

} // namespace sweepscope::conform

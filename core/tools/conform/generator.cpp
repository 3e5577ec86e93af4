#include "core/tools/conform/generator.h"

#include "core/tools/conform/landblock_choice.h"
#include "core/tools/conform/site.h"
#include "core/tools/conform/stability.h"
#include "core/tools/conform/variations.h"

#include <tbb/parallel_for.h>

#include <set>

namespace sweepscope::conform {
namespace {

constexpr std::size_t chosen_landblocks = 32;
constexpr std::size_t most_spawn_sites = 32;
// The sites share what they have found after each round.
constexpr float cases_per_round = 600;

struct SitePlan {
    LandblockId landblock;
    std::string scene;
    bool with_level = false;
};

// The level is tried in the chosen scene, or in none. With none chosen, each scene's spawns get sites of their own.
std::vector<SitePlan> plan_sites(const OpenedWorld& world, const Recipe& recipe, Dice& dice) {
    const bool anywhere = recipe.landblocks.empty();
    const std::string main_scene = world.source.scene.empty() ? std::string(formats::empty_scene) : world.source.scene;
    std::set<std::pair<LandblockId, std::string>> peopled;
    for (const formats::Scene& scene : *world.scenes) {
        for (const Spawn& spawn : scene.spawns) {
            const LandblockId landblock = spawn.position.cell.landblock();
            if ((world.source.scene.empty() || scene.name == main_scene) &&
                (anywhere || std::ranges::count(recipe.landblocks, landblock) > 0)) {
                peopled.emplace(landblock, scene.name);
            }
        }
    }
    if (const auto& server = world.spawns->server(); server && anywhere) {
        std::ranges::for_each(server->landblocks(), [&](LandblockId id) { peopled.emplace(id, main_scene); });
    }
    const std::vector<LandblockId> listed =
        anywhere ? choose_landblocks(*world.world, chosen_landblocks, dice) : recipe.landblocks;
    std::vector<SitePlan> plans;
    for (const LandblockId landblock : std::set(listed.begin(), listed.end())) {
        if (world.world->landblock(landblock)->empty() && !anywhere) {
            fail("the world has no landblock {}", landblock);
        }
        peopled.erase({landblock, main_scene});
        plans.push_back({landblock, main_scene, true});
    }
    std::vector spawn_sites(peopled.begin(), peopled.end());
    dice.shuffle(spawn_sites);
    for (const auto& [landblock, scene] : spawn_sites | std::views::take(most_spawn_sites)) {
        plans.push_back({landblock, scene});
    }
    return plans;
}

std::vector<std::unique_ptr<Site>> open_sites(const std::shared_ptr<const OpenedWorld>& world, const Recipe& recipe,
                                              Progress& progress) {
    Dice dice(recipe.seed);
    const std::vector<SitePlan> plans = plan_sites(*world, recipe, dice);
    std::vector<std::unique_ptr<Site>> sites(plans.size());
    tbb::parallel_for(std::size_t{0}, plans.size(), [&](std::size_t i) {
        progress.advance(0);
        sites[i] = std::make_unique<Site>(world, recipe.rules, plans[i].landblock, Surroundings{plans[i].scene},
                                          plans[i].with_level, mixed(recipe.seed, i));
    });
    std::erase_if(sites, [](const auto& site) { return site->sorts().empty(); });
    return sites;
}

// How many cases each site makes in a round.
std::vector<std::size_t> quotas_of(std::span<const std::unique_ptr<Site>> sites) {
    std::map<std::uint64_t, int> sites_with_sort;
    for (const auto& site : sites) {
        std::ranges::for_each(site->sorts(), [&](const LandmarkSort& sort) { ++sites_with_sort[sort.key]; });
    }
    std::vector<std::size_t> quotas;
    for (const auto& site : sites) {
        const float share = site->share_sorts(sites_with_sort) / static_cast<float>(sites_with_sort.size());
        quotas.push_back(static_cast<std::size_t>(cases_per_round * share) + 1);
    }
    return quotas;
}

// In a shuffled order, so that a run which ends within the round has some of every site.
std::vector<Case> run_round(std::span<const std::unique_ptr<Site>> sites, std::span<const std::size_t> quotas,
                            Asking asking, Tally& tally, Dice& dice, std::size_t& unstable) {
    std::vector<Harvest> harvests(sites.size());
    tbb::parallel_for(std::size_t{0}, sites.size(),
                      [&](std::size_t i) { harvests[i] = sites[i]->harvest(quotas[i], asking, tally); });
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

Generated generate(const std::shared_ptr<const OpenedWorld>& world, const Recipe& recipe, Progress& progress) {
    progress.start(recipe.cases);
    const auto sites = open_sites(world, recipe, progress);
    const std::vector<std::size_t> quotas = quotas_of(sites);
    Tally tally(feature_count);
    Dice dice(mixed(recipe.seed, feature_count));
    Generated made;
    while (made.cases.size() < recipe.cases) {
        std::vector<Case> cases = run_round(sites, quotas, recipe.asking, tally, dice, made.unstable);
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
            for (const Candidate& candidate : std::exchange(scout.candidates, {})) {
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

#include "core/tools/conform/areas.h"

#include "core/tools/conform/landblock_choice.h"

#include <tbb/parallel_for.h>

#include <set>

namespace sweepscope::conform {
namespace {

constexpr std::size_t chosen_landblocks = 32;
constexpr std::size_t most_spawn_areas = 32;
constexpr float largest_share = 0.06f;

struct AreaPlan {
    LandblockId landblock;
    std::string scene;
    /// The level itself is aimed at, and not only the spawns.
    bool with_level = false;
};

// The level is tried in the chosen scene, or in none. With none chosen, each scene's spawns get areas of their own.
std::vector<AreaPlan> plan_areas(const OpenedWorld& world, const CaseRecipe& recipe, Dice& dice) {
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
    std::vector<AreaPlan> plans;
    for (const LandblockId landblock : std::set(listed.begin(), listed.end())) {
        if (world.world->landblock(landblock)->empty() && !anywhere) {
            fail("the world has no landblock {}", landblock);
        }
        peopled.erase({landblock, main_scene});
        plans.push_back({landblock, main_scene, true});
    }
    std::vector spawn_areas(peopled.begin(), peopled.end());
    dice.shuffle(spawn_areas);
    for (const auto& [landblock, scene] : spawn_areas | std::views::take(most_spawn_areas)) {
        plans.push_back({landblock, scene});
    }
    return plans;
}

TargetArea survey(const AreaPlan& plan, RequestRunner& runner, Dice dice) {
    TargetArea area{{plan.scene}};
    const DynamicObjects& objects = runner.objects(area.surroundings, plan.landblock);
    area.sorts = spawn_landmarks(objects, plan.landblock, dice);
    for (const Obstacle& obstacle : objects.all()) {
        if (obstacle.object.weenie.has(WeenieFlag::Creature) && !obstacle.object.model->spheres.empty()) {
            area.natives.push_back(model_mover(*obstacle.object.model, obstacle.object.scale));
            area.natives.back().state = default_physics_state;
        }
    }
    if (plan.with_level) {
        std::ranges::move(level_landmarks(runner.view(), plan.landblock, dice), std::back_inserter(area.sorts));
    }
    return area;
}

// Each sort gets the same effort, which is divided among the areas that have it.
void share_out(std::span<TargetArea> areas) {
    std::map<std::uint64_t, std::size_t> areas_with_sort;
    for (const TargetArea& area : areas) {
        std::ranges::for_each(area.sorts, [&](const LandmarkSort& sort) { ++areas_with_sort[sort.key]; });
    }
    for (TargetArea& area : areas) {
        for (LandmarkSort& sort : area.sorts) {
            sort.share = 1 / static_cast<float>(areas_with_sort.size() * areas_with_sort.at(sort.key));
        }
    }
}

std::vector<TargetArea> cut_small(std::vector<TargetArea> areas) {
    std::vector<TargetArea> pieces;
    for (TargetArea& area : areas) {
        float share = largest_share;
        for (LandmarkSort& sort : area.sorts) {
            if (share >= largest_share) {
                pieces.push_back({area.surroundings, {}, area.natives});
                share = 0;
            }
            share += sort.share;
            pieces.back().sorts.push_back(std::move(sort));
        }
    }
    return pieces;
}

} // namespace

std::vector<TargetArea> choose_areas(const std::shared_ptr<const OpenedWorld>& world, const CaseRecipe& recipe,
                                     Progress& progress) {
    Dice dice(recipe.seed);
    const std::vector<AreaPlan> plans = plan_areas(*world, recipe, dice);
    std::vector<TargetArea> areas(plans.size());
    tbb::parallel_for(std::size_t{0}, plans.size(), [&](std::size_t i) {
        progress.advance(0);
        RequestRunner runner(world, recipe.rules);
        areas[i] = survey(plans[i], runner, Dice(mixed(recipe.seed, plans[i].landblock.value, i)));
    });
    share_out(areas);
    return cut_small(std::move(areas));
}

} // namespace sweepscope::conform

#include "core/engine/world/static_shadows.h"

#include "core/engine/world/land_defs.h"
#include "core/engine/world/registration.h"

#include <algorithm>

namespace sweepscope {
namespace {

// A sealed dungeon under bare ground reaches no other landblock, so its thousands of statics need not be registered.
bool can_overhang(const Landblock& block) {
    if (block.statics.empty()) {
        return false;
    }
    return !block.statics.front().position.cell.is_indoors() ||
           std::ranges::any_of(block.env_cells, [](const EnvCell& cell) {
               return std::ranges::any_of(cell.portals, &CellPortal::leads_outside);
           });
}

// In ascending id.
std::vector<std::shared_ptr<const StaticObstacles>> statics_around(const World& world, LandblockId id,
                                                                   const ObjectRules& rules) {
    std::vector<std::shared_ptr<const StaticObstacles>> owners;
    for (const LandblockId near_id : landblocks_around(id)) {
        if (near_id == id || can_overhang(*world.landblock(near_id))) {
            owners.push_back(world.static_obstacles(near_id, rules));
        }
    }
    return owners;
}

using ShadowLists = std::vector<std::vector<const Obstacle*>>;

void add_shadows_to_cells(const Obstacle& obstacle, const Landblock& block, ShadowLists& lists) {
    for (const CellId id : obstacle.cells) {
        if (const Cell* cell = id.landblock() == block.id ? block.find_cell(id) : nullptr) {
            lists[cell->index].push_back(&obstacle);
        }
    }
}

} // namespace

StaticObstacles register_statics(const World& world, LandblockId id, const ObjectRules& rules) {
    WorldView view(world, Rules{rules});
    const Landblock& block = view.landblock(id);
    StaticObstacles registered;
    registered.obstacles.reserve(block.statics.size());
    const auto add = [&](const Object& object) {
        Obstacle& obstacle = registered.obstacles.emplace_back(make_obstacle(object, rules));
        obstacle.cells = calc_cross_cells(view, obstacle);
    };
    std::ranges::for_each(block.statics, add);
    if (rules.missing_model_object) {
        std::ranges::for_each(block.statics_without_model, add);
        std::ranges::inplace_merge(registered.obstacles, registered.obstacles.begin() + std::ssize(block.statics), {},
                                   [](const Obstacle& obstacle) { return registration_order(obstacle.object.ref); });
    }
    return registered;
}

StaticShadows gather_static_shadows(const World& world, LandblockId id, const ObjectRules& rules) {
    const auto block = world.landblock(id);
    StaticShadows shadows{.starts = {0}, .owners = statics_around(world, id, rules)};

    // What stands outdoors, in every landblock, registers before the statics of any EnvCell.
    ShadowLists lists(block->land_cells.size() + block->env_cells.size());
    for (const bool indoors : {false, true}) {
        for (const auto& owner : shadows.owners) {
            for (const Obstacle& obstacle : owner->obstacles) {
                if (obstacle.object.position.cell.is_indoors() == indoors) {
                    add_shadows_to_cells(obstacle, *block, lists);
                }
            }
        }
    }

    for (const auto& list : lists) {
        shadows.entries.insert(shadows.entries.end(), list.begin(), list.end());
        shadows.starts.push_back(static_cast<std::uint32_t>(shadows.entries.size()));
    }
    return shadows;
}

} // namespace sweepscope

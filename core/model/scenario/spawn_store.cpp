#include "core/model/scenario/spawn_store.h"

#include "core/engine/world/land_defs.h"
#include "core/engine/world/shared_cache.h"

#include <set>

namespace sweepscope {

struct SpawnStore::Caches {
    using Supplied = SharedCache<LandblockId, formats::SuppliedSpawns>;

    // An audit of the whole world comes back to a landblock's spawns up to three columns of the map later.
    std::shared_ptr<Supplied> supplied = std::make_shared<Supplied>(1024);
    SharedCache<std::tuple<Surroundings, std::optional<LandblockId>, ObjectRules>, Cast> casts{512};
};

Surroundings Surroundings::of(std::span<const Spawn> spawns) {
    auto extra = std::make_shared<std::vector<ScenarioSpawn>>();
    for (const Spawn& spawn : spawns) {
        extra->push_back({spawn});
    }
    return {std::string(formats::empty_scene), std::move(extra)};
}

SpawnStore::SpawnStore(std::shared_ptr<const World> world, Supplies supplies, const SpawnStore* previous)
    : world_(std::move(world)), supplies_(std::move(supplies)), caches_(std::make_unique<Caches>()) {
    if (previous && previous->world_ == world_ && previous->server() == server()) {
        caches_->supplied = previous->caches_->supplied;
    }
}

SpawnStore::~SpawnStore() = default;

std::span<const Spawn> SpawnStore::scene_spawns(const std::optional<std::string>& scene) const {
    const std::string& name = scene ? *scene : supplies_.own_scene;
    return name.empty() ? std::span<const Spawn>() : formats::scene_spawns(*supplies_.scenes, name);
}

GatheredSpawns SpawnStore::gather(const std::optional<std::string>& scene, std::span<const LandblockId> landblocks,
                                  std::span<const ScenarioSpawn> own, std::span<const ObjectId> removed) const {
    std::map<ObjectId, const ScenarioSpawn*> replacements;
    for (const ScenarioSpawn& spawn : own) {
        replacements.emplace(spawn.id, &spawn);
    }
    GatheredSpawns gathered;
    std::set<ObjectId> settled(removed.begin(), removed.end());
    // A replacement keeps the place of what it replaces, since the order of entry is the order of the shadow lists.
    const auto add = [&](const Spawn& spawn) {
        if (settled.insert(spawn.id).second) {
            const auto replacement = replacements.find(spawn.id);
            gathered.spawns.push_back(replacement == replacements.end() ? ScenarioSpawn{spawn} : *replacement->second);
        }
    };

    std::set<ObjectId> in_scene;
    for (const Spawn& spawn : scene_spawns(scene)) {
        add(spawn);
        if (!in_scene.insert(spawn.id).second) {
            const std::string cause = fmt::format("two objects have the id {}", spawn.id);
            gathered.lacks.emplace_back(lack_of(spawn, LackKind::Damage, cause)).stated = true;
        }
    }
    std::vector<Lack> unsupplied = server() ? server()->unread() : std::vector<Lack>();
    for (const LandblockId id : server() ? landblocks : std::span<const LandblockId>()) {
        const auto supplied = caches_->supplied->get(id, [&] { return server()->spawns_in(*world_, id); });
        std::ranges::for_each(supplied->spawns, add);
        std::ranges::copy(supplied->lacks, std::back_inserter(unsupplied));
        for (const Spawn& spawn : supplied->unplaced) {
            gathered.unplaced.push_back({spawn});
        }
    }
    std::ranges::for_each(own, add);

    std::erase_if(gathered.unplaced, [&settled](const Spawn& spawn) { return settled.contains(spawn.id); });
    std::ranges::copy_if(unsupplied, std::back_inserter(gathered.lacks),
                         [&settled](const Lack& lack) { return !lack.object || !settled.contains(lack.object); });
    return gathered;
}

std::shared_ptr<const Cast> SpawnStore::cast(const Surroundings& surroundings, std::optional<LandblockId> place,
                                             const ObjectRules& rules) const {
    return caches_->casts.get({surroundings, server() ? place : std::nullopt, rules}, [&] {
        WorldView view(*world_, Rules{rules});
        const auto own = surroundings.extra ? std::span(*surroundings.extra) : std::span<const ScenarioSpawn>();
        return enter_spawns(
            view, gather(surroundings.scene, place ? landblocks_around(*place) : std::vector<LandblockId>(), own));
    });
}

} // namespace sweepscope

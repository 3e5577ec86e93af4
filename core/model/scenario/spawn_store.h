// A SpawnStore answers "which objects are here?" for one world. It merges a scene, a server's spawns and the caller's
// own, remembers the result, and says what it could not supply. Any thread may use it at any time.
#pragma once

#include "core/base/lookup.h"
#include "core/engine/world/dynamic_objects.h"
#include "core/formats/content/spawn_source.h"
#include "core/formats/json/scenes.h"

#include <functional>

namespace sweepscope {

/// How an object gets into the world.
enum class EntryMode : std::uint8_t {
    Forced, // exactly where it is stated, with no test
    Placed, // by enter_world: onto the ground, and beside whatever is in the way
};

std::span<const Named<EntryMode>> names_of(EntryMode);

struct ScenarioSpawn : Spawn {
    EntryMode entry = EntryMode::Forced;
    /// Of one that is to be added to the world SQL as a new instance. 0 for any other.
    std::uint32_t wcid = 0;

    bool operator==(const ScenarioSpawn&) const = default;
};

/// What stands round a request, besides the server's spawns.
struct Surroundings {
    /// A scene of the scenes file. With none, it is the world's own scene.
    std::optional<std::string> scene;
    /// Further spawns, each of which replaces any other with its id. They compare by address, so share one list.
    std::shared_ptr<const std::vector<ScenarioSpawn>> extra;

    /// These spawns, forced in, and no scene.
    static Surroundings of(std::span<const Spawn> spawns);

    auto operator<=>(const Surroundings&) const = default;
};

struct GatheredSpawns {
    /// In order of entry.
    std::vector<ScenarioSpawn> spawns;
    std::vector<Lack> lacks;
    /// The server's that have no model or no room, where they are stated. They collide with nothing.
    std::vector<ScenarioSpawn> unplaced;
};

/// The cast is what no tick changes: the spawns once they have entered the world, and any movers before they do.
struct Cast : GatheredSpawns {
    DynamicObjects objects;
    /// Spawns that could not be placed, and were forced.
    std::vector<std::string> warnings;

    /// Null if there is none.
    const ScenarioSpawn* find_spawn(ObjectId id) const { return find_by(spawns, id, &Spawn::id); }
    /// Throws Error if a spawn that the user stated is left out.
    void require_stated_spawns() const;
};

/// Puts the spawns into the world. One that cannot enter becomes a lack.
Cast enter_spawns(WorldView& view, GatheredSpawns gathered);

class SpawnStore {
public:
    struct Supplies {
        /// Never null.
        std::shared_ptr<const std::vector<formats::Scene>> scenes = std::make_shared<std::vector<formats::Scene>>();
        /// Empty for no scene.
        std::string own_scene;
        /// May be null.
        std::shared_ptr<const formats::SpawnSource> server;
    };

    /// What `previous` remembers of the same server in the same world is kept.
    SpawnStore(std::shared_ptr<const World> world, Supplies supplies, const SpawnStore* previous = nullptr);
    ~SpawnStore();

    const World& world() const { return *world_; }
    const std::shared_ptr<const formats::SpawnSource>& server() const { return supplies_.server; }

    /// With no name, the world's own scene. Throws Error if there is no such scene.
    std::span<const Spawn> scene_spawns(const std::optional<std::string>& scene = {}) const;

    /// The scene's spawns, the server's in `landblocks`, and then `own`, less those `removed`. The first spawn of an id
    /// is the one that stands, and one of `own` takes its place.
    GatheredSpawns gather(const std::optional<std::string>& scene, std::span<const LandblockId> landblocks,
                          std::span<const ScenarioSpawn> own = {}, std::span<const ObjectId> removed = {}) const;

    /// The surroundings, with the server's spawns in and round `place`. Throws Error if there is no such scene.
    std::shared_ptr<const Cast> cast(const Surroundings& surroundings, std::optional<LandblockId> place,
                                     const ObjectRules& rules) const;

private:
    struct Caches;

    std::shared_ptr<const World> world_;
    Supplies supplies_;
    std::unique_ptr<Caches> caches_;
};

} // namespace sweepscope

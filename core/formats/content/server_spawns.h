// A ServerSpawn is an instance with its weenie, its links, and the place where the server puts it.
// A landblock is populated by itself, in guid order and under retail's rules, so its spawns never depend on which other
// landblocks are in play.
#pragma once

#include "core/formats/content/spawn_placement.h"
#include "core/formats/content/spawn_source.h"
#include "core/formats/content/world_database.h"

namespace sweepscope::formats {

struct ServerSpawn {
    Instance instance;
    /// Null if it is unknown.
    std::shared_ptr<const Weenie> weenie;
    /// A weenie that its source lacks does not exist.
    bool source_is_complete = false;
    std::vector<ObjectId> parents;
    std::vector<ObjectId> children;
    /// Chance, time or an event decides whether it is there: its parent is a generator, or is missing.
    bool conditional = false;
    /// Its row repeats a guid, so a database refuses it.
    bool is_refused = false;
    /// At its stated position.
    Spawn stated;
    /// Empty until it is placed.
    SpawnPlacement placement;

    /// At its placed position. None for a marker, which has no collision.
    std::optional<Spawn> placed() const;
    /// `0x7A9B4015 "Door" (wcid 412)`, for messages.
    std::string describe() const;
};

/// The rows' spawns in their order, not yet placed, and then those that are refused.
std::vector<ServerSpawn> link_spawns(const WorldDatabase& database, const InstanceRows& rows);

inline constexpr std::size_t landblock_spawn_limit = 20'000;

/// Those of the layer that is spawned, in guid order, not yet placed.
std::vector<ServerSpawn> spawns_by_guid(const WorldDatabase& database, LandblockId landblock);
std::vector<ServerSpawn*> pointers_to(std::span<ServerSpawn> spawns);

/// It slides away from the stage's objects, and does not join them.
void place_server_spawn(const Stage& stage, ServerSpawn& spawn);

/// Places spawns of one landblock and layer, and gives those that are always there. Those past the limit get a fault.
DynamicObjects place_spawns(const World& world, std::span<ServerSpawn* const> spawns);

/// A landblock's spawns in guid order, placed.
std::vector<ServerSpawn> populate(const World& world, const WorldDatabase& database, LandblockId landblock);

/// The database's spawns that collide, at their placed positions.
std::shared_ptr<const SpawnSource> database_spawns(std::shared_ptr<const WorldDatabase> database);

/// With no more landblocks than this, a server's spawns are all in play.
inline constexpr std::size_t whole_database_limit = 16;

/// Of the landblocks that have spawns, ascending: all if they are few, or else the `visited` and their neighbours.
std::vector<LandblockId> landblocks_in_play(std::vector<LandblockId> with_spawns, std::span<const LandblockId> visited);

} // namespace sweepscope::formats

#include "core/formats/content/server_spawns.h"

#include "core/engine/world/land_defs.h"
#include "core/formats/content/weenie_spawn.h"

#include <algorithm>
#include <unordered_map>

namespace sweepscope::formats {
namespace {

/// ACE numbers at most this many guids in a landblock. Further spawns are placed, but are in nobody's way.
constexpr std::size_t most_obstacles = 4096;

ObjectId guid_of(const ServerSpawn& spawn) {
    return spawn.instance.guid;
}

void place_one(Sweeper& sweeper, DynamicObjects& others, ServerSpawn& spawn) {
    spawn.placement = place_spawn({sweeper, others}, spawn.stated,
                                  {.forced = spawn.weenie && is_forced_into_cell(*spawn.weenie),
                                   .cell_implied = spawn.instance.cell.number() == 0});
    if (!spawn.weenie && spawn.instance.wcid != link_spot_wcid) {
        spawn.placement.faults.push_back({SpawnFaultKind::UnknownWeenie, "has a weenie that is in none of the files"});
    } else if (!spawn.stated.setup && spawn.instance.wcid != link_spot_wcid) {
        spawn.placement.faults.push_back({SpawnFaultKind::MissingModel, "has a weenie with no Setup"});
    }
    if (!spawn.instance.guid && spawn.placement.placed) {
        spawn.placement.placed.reset();
        spawn.placement.faults.push_back({SpawnFaultKind::CannotBePlaced, "cannot be placed: 0 is not a guid"});
    }
    // A generator's children are often alternatives for one spot, so they push nothing aside.
    if (const auto placed = spawn.placed(); placed && !spawn.conditional && others.all().size() < most_obstacles) {
        others.add(make_object(sweeper.view().world(), *placed), sweeper.view().rules());
        others.calc_cross_cells(sweeper.view(), placed->id);
    }
}

std::optional<Lack> lack_from(const ServerSpawn& spawn) {
    for (const SpawnFault& fault : spawn.placement.faults) {
        if (fault.kind == SpawnFaultKind::UnknownWeenie) {
            return lack_of(spawn.stated, LackKind::MissingWeenie, "it " + fault.message);
        }
        if (fault.kind == SpawnFaultKind::MissingModel && spawn.stated.setup) {
            return lack_of(spawn.stated, LackKind::MissingModel, "it " + fault.message, is_door(*spawn.weenie));
        }
    }
    return std::nullopt;
}

class DatabaseSpawns final : public SpawnSource {
public:
    explicit DatabaseSpawns(std::shared_ptr<const WorldDatabase> database) : database_(std::move(database)) {}

    std::vector<LandblockId> landblocks() const override { return database_->landblocks(); }

    SuppliedSpawns spawns_in(const World& world, LandblockId landblock) const override {
        SuppliedSpawns supplied;
        for (const ServerSpawn& spawn : populate(world, *database_, landblock)) {
            if (auto placed = spawn.placed()) {
                supplied.spawns.push_back(std::move(*placed));
            } else if (auto lack = lack_from(spawn)) {
                supplied.lacks.push_back(std::move(*lack));
            }
        }
        for (const SqlWarning& warning : database_->warnings()) {
            if (warning.instances_lost) {
                supplied.lacks.push_back({LackKind::UnreadContent, warning.message});
            }
        }
        return supplied;
    }

private:
    std::shared_ptr<const WorldDatabase> database_;
};

} // namespace

std::optional<Spawn> ServerSpawn::placed() const {
    if (!placement.placed) {
        return std::nullopt;
    }
    Spawn spawn = stated;
    spawn.position = *placement.placed;
    return spawn;
}

std::string ServerSpawn::describe() const {
    return fmt::format("{} {}(wcid {})", instance.guid, weenie ? excerpt(weenie->label()) + " " : "", instance.wcid);
}

std::vector<ServerSpawn> link_spawns(const WorldDatabase& database, const InstanceRows& rows) {
    std::vector<ServerSpawn> spawns;
    std::unordered_map<ObjectId, std::size_t> places;
    spawns.reserve(rows.instances.size());
    for (const Instance& instance : rows.instances) {
        const auto weenie = database.weenie(instance.wcid);
        places[instance.guid] = spawns.size();
        spawns.push_back({.instance = instance,
                          .weenie = weenie,
                          .conditional = instance.is_link_child,
                          .stated = make_spawn(instance, weenie.get())});
    }
    const auto find = [&](ObjectId guid) { return places.contains(guid) ? &spawns[places[guid]] : nullptr; };
    for (const InstanceLink& link : rows.links) {
        ServerSpawn* parent = find(link.parent);
        if (parent) {
            parent->children.push_back(link.child);
        }
        if (ServerSpawn* child = find(link.child)) {
            child->parents.push_back(link.parent);
            child->conditional = child->conditional && (!parent || (parent->weenie && parent->weenie->is_generator));
        }
    }
    return spawns;
}

void place_spawns(const World& world, std::span<ServerSpawn* const> spawns) {
    std::vector<ServerSpawn*> ordered(spawns.begin(), spawns.end());
    std::ranges::sort(ordered, {}, [](const ServerSpawn* spawn) { return guid_of(*spawn); });
    WorldView view(world);
    Sweeper sweeper(view);
    DynamicObjects others;
    const std::size_t within_limit = std::min(ordered.size(), landblock_spawn_limit);
    for (ServerSpawn* spawn : std::span(ordered).first(within_limit)) {
        place_one(sweeper, others, *spawn);
    }
    for (ServerSpawn* spawn : std::span(ordered).subspan(within_limit)) {
        spawn->placement.faults.push_back(
            {SpawnFaultKind::CannotBePlaced,
             fmt::format("cannot be placed: its landblock has more than the limit of {} instances",
                         landblock_spawn_limit)});
    }
}

std::vector<ServerSpawn> populate(const World& world, const WorldDatabase& database, LandblockId landblock) {
    std::vector<ServerSpawn> spawns = link_spawns(database, database.instances_in(landblock));
    std::ranges::sort(spawns, {}, guid_of);
    std::vector<ServerSpawn*> pointers;
    std::ranges::transform(spawns, std::back_inserter(pointers), [](ServerSpawn& spawn) { return &spawn; });
    place_spawns(world, pointers);
    return spawns;
}

std::shared_ptr<const SpawnSource> database_spawns(std::shared_ptr<const WorldDatabase> database) {
    return std::make_shared<DatabaseSpawns>(std::move(database));
}

std::vector<LandblockId> landblocks_in_play(std::vector<LandblockId> with_spawns,
                                            std::span<const LandblockId> visited) {
    if (with_spawns.size() > whole_database_limit) {
        std::erase_if(with_spawns, [visited](LandblockId id) {
            return std::ranges::none_of(visited, [id](LandblockId centre) { return are_neighbours(id, centre); });
        });
    }
    return with_spawns;
}

} // namespace sweepscope::formats

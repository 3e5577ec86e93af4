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
    place_server_spawn({sweeper, others}, spawn);
    // A generator's children are often alternatives for one spot, so they push nothing aside.
    if (const auto placed = spawn.placed(); placed && !spawn.conditional && others.all().size() < most_obstacles) {
        others.add(make_object(sweeper.view().world(), *placed), sweeper.view().rules());
        others.calc_cross_cells(sweeper.view(), placed->id);
    }
}

ServerSpawn unplaced_spawn(const WorldDatabase& database, const Instance& instance) {
    const auto weenie = database.weenie(instance.wcid);
    return {.instance = instance,
            .weenie = weenie,
            .source_is_complete = database.is_complete(),
            .conditional = instance.is_link_child,
            .stated = make_spawn(instance, weenie.get())};
}

SpawnFault unknown_weenie_fault(bool is_complete) {
    return {.kind = SpawnFaultKind::UnknownWeenie,
            .message = is_complete ? "has a weenie that does not exist" : "has a weenie that is in none of the files",
            .is_error = is_complete,
            .leaves_unchecked = !is_complete};
}

ServerSpawn refused_spawn(const WorldDatabase& database, const Instance& row) {
    ServerSpawn spawn = unplaced_spawn(database, row);
    const auto first = database.instance(row.guid);
    spawn.is_refused = true;
    spawn.placement.faults.push_back(
        {SpawnFaultKind::RepeatedGuid, fmt::format("repeats the guid of {}, so a database refuses it",
                                                   first ? first->source.describe_briefly() : "another row")});
    return spawn;
}

std::optional<Lack> lack_from(const ServerSpawn& spawn) {
    for (const SpawnFault& fault : spawn.placement.faults) {
        if (fault.kind == SpawnFaultKind::UnknownWeenie && fault.leaves_unchecked) {
            return lack_of(spawn.stated, LackKind::MissingWeenie, "it " + fault.message);
        }
        if (fault.kind == SpawnFaultKind::RepeatedGuid) {
            Lack lack = lack_of(spawn.stated, LackKind::Damage, "it " + fault.message);
            lack.object = {}; // the guid is that of a spawn that is there
            return lack;
        }
        if (fault.kind == SpawnFaultKind::MissingModel && fault.leaves_unchecked) {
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
                continue;
            }
            if (auto lack = lack_from(spawn)) {
                supplied.lacks.push_back(std::move(*lack));
            }
            supplied.unplaced.push_back(spawn.stated);
        }
        return supplied;
    }

    std::vector<Lack> unread() const override {
        const Coverage coverage = database_->coverage();
        std::vector<Lack> lacks;
        for (const Gap& gap : coverage.gaps()) {
            lacks.push_back({LackKind::UnreadContent, gap.message});
        }
        return lacks;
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
    std::unordered_multimap<ObjectId, ServerSpawn*> by_guid;
    spawns.reserve(rows.instances.size() + rows.repeated.size());
    for (const Instance& instance : rows.instances) {
        by_guid.emplace(instance.guid, &spawns.emplace_back(unplaced_spawn(database, instance)));
    }
    for (const InstanceLink& link : rows.links) {
        const auto each = [&](ObjectId guid, const auto& visit) {
            for (auto [entry, end] = by_guid.equal_range(guid); entry != end; ++entry) {
                if (link.holds_in(entry->second->instance.variation)) {
                    visit(*entry->second);
                }
            }
        };
        bool is_certain = false;
        each(link.parent, [&](ServerSpawn& parent) {
            parent.children.push_back(link.child);
            is_certain = !parent.weenie || !parent.weenie->is_generator();
        });
        each(link.child, [&](ServerSpawn& child) {
            child.parents.push_back(link.parent);
            child.conditional = child.conditional && !is_certain;
        });
    }
    for (const Instance& row : rows.repeated) {
        spawns.push_back(refused_spawn(database, row));
    }
    return spawns;
}

std::vector<ServerSpawn> spawns_by_guid(const WorldDatabase& database, LandblockId landblock) {
    std::vector<ServerSpawn> spawns = link_spawns(database, database.instances_in(landblock));
    std::ranges::stable_sort(spawns, {}, guid_of);
    return spawns;
}

std::vector<ServerSpawn*> pointers_to(std::span<ServerSpawn> spawns) {
    std::vector<ServerSpawn*> pointers;
    std::ranges::transform(spawns, std::back_inserter(pointers), [](ServerSpawn& spawn) { return &spawn; });
    return pointers;
}

void place_server_spawn(const Stage& stage, ServerSpawn& spawn) {
    spawn.placement = place_spawn(stage, spawn.stated,
                                  {.forced = spawn.weenie && is_forced_into_cell(*spawn.weenie),
                                   .cell_implied = spawn.instance.cell.number() == 0});
    std::vector<SpawnFault>& faults = spawn.placement.faults;
    if (!spawn.weenie && spawn.instance.wcid != link_spot_wcid) {
        faults.push_back(unknown_weenie_fault(spawn.source_is_complete));
    } else if (!spawn.stated.setup && spawn.instance.wcid != link_spot_wcid) {
        faults.push_back(
            {.kind = SpawnFaultKind::MissingModel, .message = "has a weenie with no Setup", .is_error = false});
    }
    if (!spawn.instance.guid && spawn.placement.placed) {
        spawn.placement.placed.reset();
        faults.push_back({SpawnFaultKind::CannotBePlaced, "cannot be placed: 0 is not a guid"});
    }
}

DynamicObjects place_spawns(const World& world, std::span<ServerSpawn* const> spawns) {
    std::vector<ServerSpawn*> ordered(spawns.begin(), spawns.end());
    std::erase_if(ordered, [](const ServerSpawn* spawn) { return spawn->is_refused; });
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
    return others;
}

std::vector<ServerSpawn> populate(const World& world, const WorldDatabase& database, LandblockId landblock) {
    std::vector<ServerSpawn> spawns = spawns_by_guid(database, landblock);
    place_spawns(world, pointers_to(spawns));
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

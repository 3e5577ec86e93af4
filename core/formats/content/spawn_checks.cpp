#include "core/formats/content/spawn_checks.h"

#include "core/base/progress.h"
#include "core/engine/world/locate.h"
#include "core/formats/content/spawn_probes.h"
#include "core/formats/content/weenie_spawn.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>

namespace sweepscope::formats {
namespace {

/// ACE's own test of a rotation.
constexpr float rotation_tolerance = 0.0001f;
/// Builders set things a little above the floor on purpose, and the server lets them settle.
constexpr float tolerated_drop = 0.5f;
/// Stands in a generator's row for whichever instance is linked to it.
constexpr Wcid placeholder_wcid = 3666;
constexpr std::size_t most_children_checked = 1000;

SpawnFault warning(SpawnFaultKind kind, std::string message) {
    return {.kind = kind, .message = std::move(message), .is_error = false};
}

SpawnFault not_checked(std::string message) {
    return {
        .kind = SpawnFaultKind::NotChecked, .message = std::move(message), .is_error = false, .leaves_unchecked = true};
}

void check_row(const WorldDatabase& database, const ServerSpawn& spawn, std::vector<SpawnFault>& faults) {
    const Instance& row = spawn.instance;
    if (const float size = glm::length(row.rotation); std::abs(size - 1) > rotation_tolerance) {
        faults.push_back(warning(SpawnFaultKind::BadRotation,
                                 fmt::format("has a rotation of length {}, not 1", format_number(size, 4))));
    }
    const auto exists = [&database](ObjectId guid) { return database.instance(guid).has_value(); };
    if (row.is_link_child && std::ranges::none_of(spawn.parents, exists)) {
        faults.push_back(warning(SpawnFaultKind::OrphanChild, "is a link child with no parent, so it never spawns"));
    }
    if (const auto numbered = landblock_of_guid(row.guid); numbered && *numbered != row.cell.landblock()) {
        faults.push_back(warning(SpawnFaultKind::ForeignGuid, fmt::format("has a guid of landblock {}, but is in {}",
                                                                          *numbered, row.cell.landblock())));
    }
}

void check_standing(const Stage& stage, const ServerSpawn& spawn, std::vector<SpawnFault>& faults) {
    const Spawn placed = *spawn.placed();
    const bool is_seen = !spawn.weenie->is_generator() && !placed.state.has(PhysicsFlag::NoDraw);
    if (placed.state.has(PhysicsFlag::Gravity) && is_seen && !is_forced_into_cell(*spawn.weenie)) {
        const auto rest = resting_place(stage.sweeper, stage.objects, drop_of(placed.id, placed.position));
        const float drop = rest ? -placed.position.get_offset(*rest).z : 0;
        if (!rest || drop > tolerated_drop) {
            faults.push_back(
                warning(SpawnFaultKind::Floating,
                        rest ? fmt::format("has gravity, and is {} m above the ground", format_number(drop, 2))
                             : "has gravity, and there is no ground under it"));
        }
    }
    if (const auto opening = is_door(*spawn.weenie) ? fit_of_door(stage, placed).opening : std::nullopt) {
        faults.push_back(warning(SpawnFaultKind::OpenDoorway, *opening));
    }
}

/// Turns the faults of something else into one that the spawn answers for.
SpawnFault fault_of_other(std::span<const SpawnFault> own, FaultSubject subject, std::string lead,
                          const StatedPlace& row, const Spawn& other) {
    const Position& position = other.position;
    SpawnFault fault = own.front();
    fault.message = fmt::format("{} {} [{}], which", lead, position.cell, format_vector(position.frame.origin));
    for (const SpawnFault& part : own) {
        fault.message += (&part == own.data() ? " " : "; it ") + part.message;
        fault.is_error = fault.is_error || part.is_error;
    }
    fault.subject = subject;
    fault.other = other;
    fault.source = row.source;
    return fault;
}

class ChildChecker {
public:
    ChildChecker(Sweeper& sweeper, const WorldDatabase& database, std::vector<SpawnFault>& faults)
        : sweeper_(sweeper), database_(database), faults_(faults) {}

    /// A child can be a generator too.
    void check(const Weenie& generator, const Position& at) {
        std::vector<std::pair<const Weenie*, Position>> pending{{&generator, at}};
        std::set<Wcid> seen{generator.wcid};
        for (std::size_t checked = 0; !pending.empty();) {
            const auto [parent, position] = pending.back();
            pending.pop_back();
            for (const GeneratorRow& row : parent->generated) {
                if (!has_fixed_place(row)) {
                    continue;
                }
                if (++checked > most_children_checked) {
                    faults_.push_back(not_checked(
                        fmt::format("generates more than the {} children that are checked", most_children_checked)));
                    return;
                }
                const ServerSpawn child = check_child(row, position);
                if (child.placement.placed && seen.insert(row.child).second) {
                    pending.emplace_back(child.weenie.get(), *child.placement.placed);
                }
            }
        }
    }

private:
    static bool has_fixed_place(const GeneratorRow& row) {
        constexpr std::uint32_t specific = 0x4;
        constexpr std::uint32_t treasure = 0x40;
        return (row.where_create & (specific | treasure)) == specific && row.child != placeholder_wcid;
    }

    ServerSpawn check_child(const GeneratorRow& row, const Position& generator) {
        Instance instance{{1}, row.child, row.place.cell, row.place.origin, row.place.rotation};
        std::vector<SpawnFault> own;
        if (!row.place.cell) {
            const Position offset{generator.cell, Frame(generator.frame.localtoglobal(row.place.origin))};
            const std::optional<Position> held = locate(sweeper_.view(), offset);
            instance.cell = held.value_or(offset).cell;
            instance.origin = held.value_or(offset).frame.origin;
            if (!held) {
                own.push_back({SpawnFaultKind::WrongCell, "is in no cell"});
            }
        }
        ServerSpawn child = link_spawns(database_, {{instance}}).front();
        if (own.empty()) {
            DynamicObjects nobody;
            place_server_spawn({sweeper_, nobody}, child);
            own = child.placement.faults;
            add_refusal(child, generator, own);
        }
        if (!own.empty()) {
            const std::string name = child.weenie ? excerpt(child.weenie->label()) + " " : "";
            faults_.push_back(fault_of_other(own, FaultSubject::Child,
                                             fmt::format("generates {}(wcid {}) at", name, row.child), row.place,
                                             child.stated));
        }
        return child;
    }

    void add_refusal(const ServerSpawn& child, const Position& generator, std::vector<SpawnFault>& faults) {
        const Position& at = child.stated.position;
        const Cell* cell = sweeper_.view().cell(at.cell);
        const LandCell* land = cell ? cell->as_land() : nullptr;
        const TerrainTriangle* ground = land && !land->building ? land->find_terrain_poly(at.frame.origin) : nullptr;
        if (at.cell.landblock() != generator.cell.landblock()) {
            faults.push_back(
                {SpawnFaultKind::CannotBePlaced, "is in another landblock than its generator, so ACE refuses it"});
        } else if (ground && ground->plane.normal.z < Rules{}.floor_z()) {
            faults.push_back({SpawnFaultKind::CannotBePlaced, "is on ground too steep to walk, so ACE refuses it"});
        }
    }

    Sweeper& sweeper_;
    const WorldDatabase& database_;
    std::vector<SpawnFault>& faults_;
};

void check_placed(const Stage& stage, const WorldDatabase& database, ServerSpawn& spawn) {
    std::vector<SpawnFault>& faults = spawn.placement.faults;
    check_row(database, spawn, faults);
    if (!spawn.weenie) {
        return;
    }
    try {
        if (spawn.placement.placed) {
            check_standing(stage, spawn, faults);
        }
    } catch (const Error& error) {
        faults.push_back(not_checked(fmt::format("could not be checked: {}", error.what())));
    }
    ChildChecker(stage.sweeper, database, faults)
        .check(*spawn.weenie, spawn.placement.placed.value_or(spawn.stated.position));
    std::ranges::move(destination_faults(stage.sweeper, *spawn.weenie), std::back_inserter(faults));
}

void check_together(const World& world, const WorldDatabase& database, std::span<ServerSpawn* const> spawns) {
    DynamicObjects objects = place_spawns(world, spawns);
    WorldView view(world);
    Sweeper sweeper(view);
    for (ServerSpawn* spawn : spawns.first(std::min(spawns.size(), landblock_spawn_limit))) {
        if (!spawn->is_refused) {
            check_placed({sweeper, objects}, database, *spawn);
        }
    }
}

} // namespace

std::vector<SpawnFault> destination_faults(Sweeper& sweeper, const Weenie& weenie) {
    if (!weenie.destination) {
        return {};
    }
    const StatedPlace& row = *weenie.destination;
    const Position stated = stated_position(row);
    Position arrival = stated;
    arrival.frame.origin.z += 0.005f; // as a teleport does
    DynamicObjects nobody;
    const Object player = make_object(ObjectRef::spawn({1}), human_model(), arrival, default_physics_state);
    const std::vector<SpawnFault> own =
        place_object({sweeper, nobody}, player, {.cell_implied = row.cell.number() == 0, .may_leave_landblock = true})
            .faults;
    if (own.empty()) {
        return {};
    }
    return {
        fault_of_other(own, FaultSubject::Destination, "has the destination", row,
                       {.name = "player", .setup = human_model()->id, .position = stated, .weenie = player_weenie})};
}

void check_spawns(const World& world, const WorldDatabase& database, std::span<ServerSpawn> spawns,
                  Progress& progress) {
    std::map<std::pair<LandblockId, Variation>, std::vector<ServerSpawn*>> groups;
    for (ServerSpawn& spawn : spawns) {
        groups[{spawn.instance.cell.landblock(), spawn.instance.variation}].push_back(&spawn);
    }
    progress.start(groups.size());
    tbb::parallel_for_each(groups, [&](const auto& group) {
        check_together(world, database, group.second);
        progress.advance();
    });
}

std::vector<ServerSpawn> checked_spawns(const World& world, const WorldDatabase& database, LandblockId landblock) {
    std::vector<ServerSpawn> spawns = spawns_by_guid(database, landblock);
    check_together(world, database, pointers_to(spawns));
    return spawns;
}

} // namespace sweepscope::formats

#include "core/model/scenario/validation.h"

#include "core/base/error.h"
#include "core/base/overloaded.h"

#include <set>
#include <unordered_map>

namespace sweepscope {
namespace {

constexpr std::size_t spawn_limit = 20'000;
/// Of a saved body's queue and touches, which every checkpoint copies.
constexpr std::size_t body_list_limit = 1000;
constexpr std::size_t expectation_limit = 100'000;

enum class Role : std::uint8_t { Mover = 0x1, Spawn = 0x2, Probe = 0x4, ChaseCamera = 0x8 };

using Roles = Flags<Role>;

/// Says what each id is, and refuses one that is not what a key needs.
class Roster {
public:
    Roster(const Scenario& scenario, const Cast& cast) {
        for (const ScenarioSpawn& spawn : cast.spawns) {
            roles_[spawn.id].set(Role::Spawn);
        }
        for (const ScenarioMover& mover : scenario.movers) {
            roles_[mover.id].set(Role::Mover);
        }
        for (const Probe& probe : scenario.probes) {
            roles_[probe.id].set(Role::Probe);
            roles_[probe.id].set(Role::ChaseCamera, std::holds_alternative<ChaseCamera>(probe.kind));
        }
    }

    bool has(ObjectId id, Roles roles) const { return roles_.contains(id) && roles_.at(id).has_any(roles); }

    void require(std::string_view list, std::size_t index, std::string_view key, ObjectId id, Roles roles) const {
        if (!has(id, roles)) {
            fail("$.{}[{}].{}: there is no {} with the id {}", list, index, key, describe_roles(roles), id);
        }
    }

private:
    static std::string describe_roles(Roles roles) {
        constexpr auto names = std::to_array<Named<Role>>({{Role::Mover, "mover"},
                                                           {Role::Spawn, "spawn"},
                                                           {Role::Probe, "probe"},
                                                           {Role::ChaseCamera, "chase camera"}});
        std::string text;
        for (const auto& [role, name] : names) {
            if (roles.has(role)) {
                (text += text.empty() ? "" : " or ") += name;
            }
        }
        return text;
    }

    std::unordered_map<ObjectId, Roles> roles_;
};

void check_count(std::string_view list, std::size_t count, std::size_t limit) {
    if (count > limit) {
        fail("$.{}: has {} items; the limit is {}", list, count, limit);
    }
}

template <class Item>
void claim_ids(std::set<ObjectId>& taken, std::string_view list, const std::vector<Item>& items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!items[index].id) {
            fail("$.{}[{}].id: an id cannot be 0", list, index);
        }
        if (!taken.insert(items[index].id).second) {
            fail("$.{}[{}].id: {} is already in use", list, index, items[index].id);
        }
    }
}

void check_probe(const World& world, const Roster& roster, const Probe& probe, std::size_t index) {
    const auto check_cell = [&](std::string_view key, const Position& position) {
        at_json_path("probes", index, key, [&] { require_cell(world, position.cell); });
    };
    const auto check_setup = [&](DatId setup) {
        if (setup) {
            at_json_path("probes", index, "setup", [&] { mover_model(world, setup); });
        }
    };
    if (roster.has(probe.id, {Role::Spawn})) {
        fail("$.probes[{}].id: {} is already a spawn's", index, probe.id);
    }
    std::visit(Overloaded{[&](const SweepProbe& sweep) {
                              check_setup(sweep.setup);
                              check_cell("request.from.cell", sweep.request.from);
                          },
                          [&](const PlacementProbe& placement) {
                              check_setup(placement.setup);
                              check_cell("request.at.cell", placement.request.at);
                          },
                          [&](const SightProbe& sight) {
                              roster.require("probes", index, "mover", sight.mover, {Role::Mover});
                              roster.require("probes", index, "target", sight.target, {Role::Mover});
                              if (sight.target == sight.mover) {
                                  fail("$.probes[{}].target: a mover cannot look at itself", index);
                              }
                          },
                          [&](const ChaseCamera& camera) {
                              roster.require("probes", index, "mover", camera.mover, {Role::Mover});
                          },
                          [&](const FreeCamera& camera) { check_cell("pivot.cell", camera.pivot); }},
               probe.kind);
}

Roles roles_for(const Action& action) {
    return std::visit(Overloaded{[](const input::SetState&) { return Roles{Role::Mover, Role::Spawn}; },
                                 [](const input::MoveDoor&) { return Roles{Role::Spawn}; },
                                 [](const input::Aim&) { return Roles{Role::ChaseCamera}; },
                                 [](const auto&) { return Roles{Role::Mover}; }},
                      action);
}

void check_inputs(const Roster& roster, std::span<const Input> inputs) {
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const Input& input = inputs[index];
        if (input.tick < (index == 0 ? 1 : inputs[index - 1].tick)) {
            fail("$.inputs[{}].tick: inputs must be in tick order, from tick 1", index);
        }
        if (!std::holds_alternative<input::Stall>(input.action)) {
            roster.require("inputs", index, "actor", input.actor, roles_for(input.action));
        }
        if (const auto* stick = std::get_if<input::StickTo>(&input.action); stick && stick->target) {
            roster.require("inputs", index, "target", stick->target, {Role::Mover, Role::Spawn});
        }
    }
}

template <class Item>
void check_saved(const Roster& roster, std::string_view list, const std::vector<Item>& items, Roles roles) {
    ObjectId previous;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const ObjectId id = std::invoke(&Item::id, items[index]);
        roster.require(list, index, "id", id, roles);
        if (id <= previous) {
            fail("$.{}[{}].id: the list must be in ascending order of id", list, index);
        }
        previous = id;
    }
}

void check_start(const Roster& roster, const Snapshot& start) {
    check_saved(roster, "start.bodies", start.bodies, {Role::Mover});
    check_saved(roster, "start.doors", start.doors, {Role::Spawn});
    check_saved(roster, "start.cameras", start.cameras, {Role::Probe});
    for (std::size_t index = 0; index < start.bodies.size(); ++index) {
        const Body& body = start.bodies[index];
        check_count(fmt::format("start.bodies[{}].touches", index), body.touches.size(), body_list_limit);
        check_count(fmt::format("start.bodies[{}].queue", index), body.following.interpolation.queue.size(),
                    body_list_limit);
    }
    std::set<std::pair<ObjectId, CellId>> seen;
    for (std::size_t index = 0; index < start.shadows.size(); ++index) {
        const BodyShadow& shadow = start.shadows[index];
        if (!start.find_body(shadow.body) || !seen.emplace(shadow.body, shadow.cell).second) {
            fail("$.start.shadows[{}]: it repeats another, or {} is not among the bodies", index, shadow.body);
        }
    }
}

// A door that has been named is part of the state from then on.
std::size_t count_doors(const Scenario& scenario) {
    std::set<ObjectId> named;
    for (const Input& input : scenario.inputs) {
        if (roles_for(input.action).has(Role::Spawn) && !scenario.find_mover(input.actor)) {
            named.insert(input.actor);
        }
    }
    return named.size() + (scenario.start ? scenario.start->doors.size() : 0);
}

} // namespace

void check_actors(const Scenario& scenario) {
    if (scenario.ticks < scenario.first_tick() || scenario.ticks > tick_limit) {
        fail("$.ticks: expected a tick from {} to {}, found {}", scenario.first_tick(), tick_limit, scenario.ticks);
    }
    check_count("spawns", scenario.spawns.size(), spawn_limit);
    check_count("movers", scenario.movers.size(), mover_limit);
    check_count("probes", scenario.probes.size(), probe_limit);
    check_count("expectations", scenario.expectations.size(), expectation_limit);
    const std::size_t tracks = scenario.movers.size() + scenario.probes.size() + count_doors(scenario);
    const auto ticks = static_cast<std::size_t>(scenario.ticks - scenario.first_tick());
    if (tracks * ticks > sample_limit) {
        fail("$.ticks: {} ticks of {} movers, probes and doors are more than the limit of {} samples", ticks, tracks,
             sample_limit);
    }
    std::set<ObjectId> taken;
    claim_ids(taken, "spawns", scenario.spawns);
    claim_ids(taken, "movers", scenario.movers);
    claim_ids(taken, "probes", scenario.probes);
}

void check_references(const World& world, const Scenario& scenario, const Cast& cast) {
    const Roster roster(scenario, cast);
    for (std::size_t index = 0; index < scenario.probes.size(); ++index) {
        check_probe(world, roster, scenario.probes[index], index);
    }
    check_inputs(roster, scenario.inputs);
    if (scenario.start) {
        check_start(roster, *scenario.start);
    }
}

void at_json_path(std::string_view list, std::size_t index, std::string_view key, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        fail("$.{}[{}].{}: {}", list, index, key, error.what());
    }
}

void require_cell(const World& world, CellId cell) {
    WorldView(world).require_cell(cell);
}

} // namespace sweepscope

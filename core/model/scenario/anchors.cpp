#include "core/model/scenario/anchors.h"

#include "core/model/scenario/places.h"

#include <algorithm>

namespace sweepscope {
namespace {

/// A probe's start or target; null if it has no such position.
Position* probe_position(Probe& probe, bool target) {
    return places_in(probe)[target ? 1 : 0];
}

Footing probe_footing(const Probe& probe, bool target) {
    if (std::holds_alternative<FreeCamera>(probe.kind)) {
        return Footing::Aloft;
    }
    return std::holds_alternative<SweepProbe>(probe.kind) && !target ? Footing::Standing : Footing::Exact;
}

template <class Actor>
void add_copy(Scenario& scenario, std::vector<Actor>& actors, Actor copy, ObjectId id) {
    copy.id = id;
    copy.name = fresh_name(scenario, copy.name);
    actors.push_back(std::move(copy));
}

} // namespace

const ScenarioSpawn* stated_spawn(const Scenario& scenario, const Run& run, ObjectId id) {
    if (const ScenarioSpawn* own = scenario.find_spawn(id)) {
        return own;
    }
    // The run may be a moment older than the scenario, and still have a spawn that was since removed.
    const bool is_gone = std::ranges::count(scenario.removed_spawns, id) > 0 || scenario.find_mover(id) != nullptr;
    const ScenarioSpawn* unplaced = find_by(run.cast().unplaced, id, &Spawn::id);
    const ScenarioSpawn* found = unplaced ? unplaced : run.cast().find_spawn(id);
    return is_gone ? nullptr : found;
}

ScenarioSpawn* adopt_spawn(Scenario& scenario, const Run& run, ObjectId id) {
    if (const ScenarioSpawn* stated = stated_spawn(scenario, run, id); stated && !scenario.find_spawn(id)) {
        scenario.spawns.push_back(*stated);
    }
    return find_by(scenario.spawns, id, &Spawn::id);
}

std::vector<Anchor> anchors_of(const Scenario& scenario, const Run& run, ObjectId actor) {
    if (const ScenarioMover* mover = scenario.find_mover(actor)) {
        const bool flies = mover->state.has(PhysicsFlag::Missile);
        return {{actor, false, mover->position, flies ? Footing::Aloft : Footing::Standing}};
    }
    if (const ScenarioSpawn* spawn = stated_spawn(scenario, run, actor)) {
        return {{actor, false, spawn->position, Footing::Exact}};
    }
    std::vector<Anchor> anchors;
    if (const Probe* stated = scenario.find_probe(actor)) {
        Probe probe = *stated;
        for (const bool target : {false, true}) {
            if (const Position* position = probe_position(probe, target)) {
                anchors.push_back({actor, target, *position, probe_footing(probe, target)});
            }
        }
    }
    return anchors;
}

void forget_start_state(Scenario& scenario, ObjectId mover) {
    if (scenario.start) {
        Scenario without = scenario;
        remove_actor(without, mover);
        scenario.start = std::move(without.start);
    }
}

void move_anchor(Scenario& scenario, const Run& run, const Anchor& anchor, const Position& position) {
    if (ScenarioMover* mover = find_by(scenario.movers, anchor.actor, &ScenarioMover::id)) {
        mover->position = position;
        forget_start_state(scenario, anchor.actor);
    } else if (Probe* probe = find_by(scenario.probes, anchor.actor, &Probe::id)) {
        if (Position* stated = probe_position(*probe, anchor.is_target)) {
            *stated = position;
        }
        // A sweep ends facing as its target does, and turning on the way is rarely what is meant.
        if (auto* sweep = std::get_if<SweepProbe>(&probe->kind)) {
            sweep->request.to.frame = Frame(sweep->request.to.frame.origin, sweep->request.from.frame.rotation());
        }
    } else if (ScenarioSpawn* spawn = adopt_spawn(scenario, run, anchor.actor)) {
        spawn->position = position;
    }
}

ObjectId fresh_id(const Scenario& scenario, const Run& run, ObjectId like) {
    const auto& database = run.opened_world()->database;
    const auto is_taken = [&](ObjectId id) {
        return scenario.find_mover(id) || scenario.find_probe(id) || scenario.find_spawn(id) ||
               std::ranges::count(scenario.removed_spawns, id) > 0 || run.cast().objects.find(id) ||
               (database && database->instance(id));
    };
    while (!like || is_taken(like)) {
        ++like.value;
    }
    return like;
}

ObjectId fresh_id(const Scenario& scenario, const Run& run, IdRange range) {
    return fresh_id(scenario, run, ObjectId{static_cast<std::uint32_t>(range)});
}

std::string fresh_name(const Scenario& scenario, std::string_view stem) {
    const auto is_taken = [&scenario](const std::string& name) {
        return std::ranges::count(scenario.movers, name, &ScenarioMover::name) > 0 ||
               std::ranges::count(scenario.probes, name, &Probe::name) > 0 ||
               std::ranges::count(scenario.spawns, name, &ScenarioSpawn::name) > 0;
    };
    std::string name(stem);
    const std::string_view unnumbered = stem.substr(0, stem.find_last_not_of("0123456789 ") + 1);
    for (int number = 2; !name.empty() && is_taken(name); ++number) {
        name = fmt::format("{} {}", unnumbered, number);
    }
    return name;
}

ObjectId duplicate_actor(Scenario& scenario, const Run& run, ObjectId actor) {
    const ObjectId id = fresh_id(scenario, run, actor);
    if (const ScenarioMover* mover = scenario.find_mover(actor)) {
        add_copy(scenario, scenario.movers, *mover, id);
    } else if (const Probe* probe = scenario.find_probe(actor)) {
        add_copy(scenario, scenario.probes, *probe, id);
    } else if (const ScenarioSpawn* spawn = stated_spawn(scenario, run, actor)) {
        add_copy(scenario, scenario.spawns, *spawn, id);
        const auto& database = run.opened_world()->database;
        if (const auto row = database ? database->instance(actor) : std::nullopt) {
            scenario.spawns.back().wcid = row->wcid;
        }
    } else {
        return {};
    }
    std::vector<Input> inputs;
    for (const Input& input : scenario.inputs) {
        inputs.push_back(input);
        if (input.actor == actor) {
            inputs.push_back({input.tick, id, input.action});
        }
    }
    scenario.inputs = std::move(inputs);
    return id;
}

std::string actor_label(const Run& run, ObjectId actor) {
    const std::string_view name = run.name_of(actor);
    return name.empty() ? to_string(actor) : std::string(name);
}

} // namespace sweepscope

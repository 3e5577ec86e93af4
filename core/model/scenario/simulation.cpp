#include "core/model/scenario/simulation.h"

#include "core/engine/motion/commit.h"
#include "core/engine/motion/placement.h"
#include "core/engine/motion/tick.h"
#include "core/model/scenario/apply_input.h"
#include "core/model/scenario/probing.h"

#include <algorithm>

namespace sweepscope {
namespace {

// The clock is a sum of doubles, so a tick of exactly 1/30 s may come out a hair short.
constexpr double clock_slack = 1e-9;

void enter_mover(const Stage& stage, Body& body, const ScenarioMover& mover) {
    if (mover.entry == EntryMode::Forced || enter_world(stage, body) != SetPositionResult::OK || !body.in_cell) {
        force_into_cell(stage, body, mover.position);
    }
    set_velocity(body, mover.velocity, stage.now);
    body.omega = mover.omega;
}

const Position* local_player_position(const Scenario& scenario, const State& state) {
    const auto player = std::ranges::find_if(scenario.movers, [](const ScenarioMover& mover) {
        return !mover.remote && mover.weenie.has(WeenieFlag::Player);
    });
    return player == scenario.movers.end() ? nullptr : &state.find_body(player->id)->position;
}

void restore_body(const Stage& stage, const Body& body, std::span<const CellId> cells) {
    stage.objects.set_state(body.id(), body.mover.state, stage.rules());
    if (const Position* displaced = displaced_shadow(body, stage.rules())) {
        stage.objects.set_position(body.id(), *displaced);
        stage.objects.calc_cross_cells(stage.view(), body.id());
    } else {
        stage.objects.set_position(body.id(), body.position);
        stage.objects.set_cells(body.id(), cells, stage.rules());
    }
}

void restore_shadow_order(DynamicObjects& objects, std::span<const BodyShadow> shadows) {
    std::map<CellId, std::map<ObjectId, std::int64_t>> ranks;
    for (const BodyShadow& shadow : shadows) {
        ranks[shadow.cell][shadow.body] = shadow.rank;
    }
    std::vector<ObjectId> order;
    for (const auto& [cell, ranked] : ranks) {
        order.clear();
        for (const DynamicObjects::Shadow& shadow : objects.shadows(cell)) {
            order.push_back(objects.all()[shadow.index].object.id());
        }
        std::ranges::stable_sort(order, {},
                                 [&known = ranked](ObjectId id) { return known.contains(id) ? known.at(id) : -1; });
        objects.reorder(cell, order);
    }
}

} // namespace

Simulation::Simulation(const OpenedWorld& world, const Scenario& scenario, std::shared_ptr<const Cast> cast)
    : scenario_(scenario), cast_(cast ? std::move(cast) : make_cast(world, scenario)),
      view_(*world.world, scenario.rules), sweeper_(view_) {}

State Simulation::start(TickObserver* observer) {
    if (observer) {
        observer->tick_began(scenario_.first_tick());
    }
    State state = restore(scenario_.start.value_or(Snapshot{}));
    enter_movers(state, observer);
    add_cameras(scenario_, state);
    for (const Probe& probe : scenario_.probes) {
        look(stage_for(state, observer), state, probe, 0);
    }
    return state;
}

void Simulation::step(State& state, TickObserver* observer) {
    view_.trim();
    ++state.tick;
    if (observer) {
        observer->tick_began(state.tick);
    }

    double seconds = 1 / scenario_.tick_rate;
    for (const Input& input : std::ranges::equal_range(scenario_.inputs, state.tick, {}, &Input::tick)) {
        if (observer) {
            observer->input_applied(input);
        }
        if (const auto* stall = std::get_if<input::Stall>(&input.action)) {
            seconds += stall->seconds;
        } else {
            apply_input(stage_for(state, observer), *cast_, state, input);
        }
    }

    state.now += seconds;
    const Stage stage = stage_for(state, observer);
    update_actors(stage, state);
    for (const Probe& probe : scenario_.probes) {
        look(stage, state, probe, static_cast<float>(seconds));
    }
}

State Simulation::restore(const Snapshot& snapshot) {
    State state{static_cast<const Actors&>(snapshot), cast_->objects};
    const Stage stage = stage_for(state, nullptr);
    for (const Door& door : state.doors) {
        show_door(stage, door);
    }
    std::map<ObjectId, std::vector<CellId>> cells;
    for (const BodyShadow& shadow : snapshot.shadows) {
        cells[shadow.body].push_back(shadow.cell);
    }
    for (const Body& body : state.bodies) {
        restore_body(stage, body, cells[body.id()]);
    }
    restore_shadow_order(state.objects, snapshot.shadows);
    return state;
}

Stage Simulation::stage_for(State& state, TickObserver* observer) {
    return {sweeper_, state.objects, state.bodies, state.now, observer};
}

void Simulation::enter_movers(State& state, TickObserver* observer) {
    for (const ScenarioMover& mover : scenario_.movers) {
        if (!state.find_body(mover.id)) {
            const auto body = state.bodies.insert(std::ranges::lower_bound(state.bodies, mover.id, {}, &Body::id),
                                                  make_body(*cast_, mover));
            enter_mover(stage_for(state, observer), *body, mover);
        }
    }
}

/// Retail's CPhysics::UseTime. Its order is a hash table's; here it is ascending id.
void Simulation::update_actors(const Stage& stage, State& state) const {
    if (const double waited = state.now - state.physics_time; waited + clock_slack < min_quantum) {
        for (const Body& body : state.bodies) {
            stage.report(body.id(), UpdateSkipped{SkipReason::TooSoon, static_cast<float>(waited),
                                                  static_cast<float>(min_quantum)});
        }
        return;
    }
    state.physics_time = state.now;

    const Position* player = local_player_position(scenario_, state);
    auto door = state.doors.begin();
    for (Body& body : state.bodies) {
        for (; door != state.doors.end() && door->id < body.id(); ++door) {
            update_door(stage, *door);
        }
        // Retail drives one body. Any other that is driven here counts as its own player, and so never sleeps.
        update_object(stage, body, body.locomotion && !body.remote ? &body.position : player);
    }
    for (; door != state.doors.end(); ++door) {
        update_door(stage, *door);
    }
}

} // namespace sweepscope

// Time passes in one way only: Simulation::step. A Simulation belongs to one thread, and holds no state of its own.
#pragma once

#include "core/engine/motion/stage.h"
#include "core/model/scenario/cast.h"

namespace sweepscope {

class TickObserver : public MotionObserver {
public:
    virtual void tick_began(Tick /*tick*/) {}
    virtual void input_applied(const Input& /*input*/) {}
    /// Returning false ends a replay.
    virtual bool tick_ended(const State& /*state*/) { return true; }
};

class Simulation {
public:
    /// The world and the scenario must outlive it. Without a `cast` it makes one.
    Simulation(const OpenedWorld& world, const Scenario& scenario, std::shared_ptr<const Cast> cast = nullptr);

    /// Runs the scenario's first tick: the movers enter the world, or its start state is restored, and the probes look.
    State start(TickObserver* observer = nullptr);
    /// Runs the next tick: the inputs, then each body and door in id order, then the probes.
    void step(State& state, TickObserver* observer = nullptr);
    State restore(const Snapshot& snapshot);

    WorldView& view() { return view_; }

private:
    Stage stage_for(State& state, TickObserver* observer);
    void enter_movers(State& state, TickObserver* observer);
    void update_actors(const Stage& stage, State& state) const;

    const Scenario& scenario_;
    std::shared_ptr<const Cast> cast_;
    WorldView view_;
    Sweeper sweeper_;
};

} // namespace sweepscope

// A TouchedParts is the part of a world that a run touched. It comes from the engine's events: the world loads whole
// landblocks, so which records were read says nothing about which mattered.
#pragma once

#include "core/engine/sweep/sweep_observer.h"
#include "core/model/scenario/simulation.h"

#include <set>

namespace sweepscope::repro {

struct TouchedParts {
    std::set<CellId> cells;
    /// Statics, shells, spawns and movers.
    std::set<ObjectRef> objects;

    void add(const TouchedParts& other);
    void add(const Element& element);
};

/// Notes every cell and object that the sweeps of a run look at.
class FootprintRecorder : public TickObserver, public SweepObserver {
public:
    TouchedParts footprint;

    SweepObserver* sweep_began(const SweepStart& start, const DynamicObjects& objects) override;
    void on_event(const SweepEvent& event, const SweepState& state) override;
    bool tick_ended(const State& state) override;
};

/// Adds the cells and objects that the scenario's movers, probes, inputs and expectations name.
void add_named(TouchedParts& footprint, const Scenario& scenario);

/// Adds what decides how the footprint's contents behave under the view's rules: the cells through which each object is
/// registered, each cell's building and restriction, and the rooms next door.
void add_surroundings(TouchedParts& footprint, WorldView& view, const DynamicObjects& objects);

/// Adds everything in and next to the landblocks that the footprint reaches.
void add_whole_landblocks(TouchedParts& footprint, const World& world, const Scenario& scenario);

} // namespace sweepscope::repro

// A scenario is a value: a world source, what stands and moves in it, their inputs, and the rules. All else is derived.
#pragma once

#include "core/model/scenario/actors.h"
#include "core/model/scenario/breakpoint.h"
#include "core/model/scenario/expectation.h"
#include "core/model/scenario/inputs.h"
#include "core/model/scenario/state.h"

namespace sweepscope {

inline constexpr Tick tick_limit = 1'000'000;
inline constexpr std::size_t mover_limit = 1000;
inline constexpr std::size_t probe_limit = 1000;
/// Ticks, times movers, probes and the doors that inputs name.
inline constexpr std::size_t sample_limit = 10'000'000;

/// Where an object was at some time.
struct FeedRow {
    /// In seconds, whatever unit the file has.
    double time = 0;
    ObjectId id;
    Position position;

    bool operator==(const FeedRow&) const = default;
};

/// Where another engine had the movers, by id and then by time, which counts from the scenario's start.
struct RecordedPaths {
    /// Null if there are none. Copies of a scenario share them.
    std::shared_ptr<const std::vector<FeedRow>> shared;

    std::span<const FeedRow> rows() const { return shared ? std::span(*shared) : std::span<const FeedRow>(); }
    bool operator==(const RecordedPaths& other) const {
        return shared == other.shared || (shared && other.shared && *shared == *other.shared);
    }
};

/// Spawns, movers and probes share one space of ids.
struct Scenario {
    std::string name;
    std::string description;
    WorldSource world;
    Rules rules;
    /// The switch or preset whose bug it shows, for "show the bug". It is not turned on.
    std::string bug;

    /// The last tick. With 0 the movers enter the world and the probes look once.
    Tick ticks = 0;
    /// Ticks a second. Physics never runs more often than 30 times a second.
    double tick_rate = 30;

    /// One with the id of a spawn of the scene or the SQL replaces it.
    std::vector<ScenarioSpawn> spawns;
    /// Spawns of the scene or the SQL that are left out.
    std::vector<ObjectId> removed_spawns;
    std::vector<ScenarioMover> movers;
    std::vector<Probe> probes;
    /// In tick order; those of one tick apply in this order.
    std::vector<Input> inputs;
    std::vector<Expectation> expectations;
    std::vector<Breakpoint> breakpoints;
    /// The run begins from this state instead of from the entry into the world. A mover that it lacks enters then.
    std::optional<Snapshot> start;
    RecordedPaths recorded;

    Tick first_tick() const { return start ? start->tick : 0; }

    /// Each is null if there is none.
    const ScenarioSpawn* find_spawn(ObjectId id) const { return find_by(spawns, id, &ScenarioSpawn::id); }
    const ScenarioMover* find_mover(ObjectId id) const { return find_by(movers, id, &ScenarioMover::id); }
    const Probe* find_probe(ObjectId id) const { return find_by(probes, id, &Probe::id); }

    bool operator==(const Scenario&) const = default;
};

/// Every spawn of a run, in order of entry: the scene's, the SQL's in and around the landblocks that the scenario
/// names, and its own. A mover replaces a spawn with its id.
GatheredSpawns gather_spawns(const OpenedWorld& world, const Scenario& scenario);

/// A Setup, or the built-in human if that is what the world lacks. Throws Error if any other is missing.
std::shared_ptr<const Model> mover_model(const World& world, DatId setup);

/// With the spheres and step heights of that model, unless `setup` is 0.
Mover with_setup(const World& world, Mover mover, DatId setup);

/// The table that the mover asks for. Whether the world has it is another matter.
DatId motion_table_of(const ScenarioMover& mover, const Model& model);

/// A mover that is like the spawn, and has its id.
ScenarioMover mover_like(const Spawn& spawn);

/// The mover as an object at its stated position. Throws Error if its Setup is missing.
Object make_object(const World& world, const ScenarioMover& mover);

} // namespace sweepscope

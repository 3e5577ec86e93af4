// A run is a scenario simulated to its end: samples of every tick, and checkpoints from which any tick is replayed.
// It is immutable, and may be used from any thread.
#pragma once

#include "core/base/coverage.h"
#include "core/model/scenario/sample.h"
#include "core/model/scenario/simulation.h"

namespace sweepscope {

struct RunChunk;

/// An expectation that did not hold.
struct Failure {
    /// Into the scenario's expectations.
    std::size_t expectation = 0;
    ObjectId actor;
    /// The first tick at which it failed, and in how many it did. The count is 0 if there was nothing to check.
    Tick tick = 0;
    Tick count = 1;
    std::string expected;
    std::string actual;

    bool operator==(const Failure&) const = default;
};

class Run {
public:
    static constexpr Tick checkpoint_interval = 32;

    /// Simulates. The ticks that `previous` has in common are shared, not run again, so appending ticks or editing late
    /// inputs is cheap. Throws Error as make_cast does, and Cancelled.
    Run(std::shared_ptr<const OpenedWorld> world, Scenario scenario, const Run* previous = nullptr,
        Progress* progress = nullptr);

    const std::shared_ptr<const OpenedWorld>& opened_world() const { return world_; }
    const World& world() const { return *world_->world; }
    /// As it was given, but with any map coordinates settled.
    const Scenario& scenario() const { return scenario_; }
    const Cast& cast() const { return *cast_; }

    Tick first_tick() const { return scenario_.first_tick(); }
    /// The scenario's last, unless there is an error.
    Tick last_tick() const { return last_tick_; }
    /// Why the tick after the last could not be run, such as a sweep over its budget. Empty if all were.
    const std::string& error() const { return error_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// The movers and then the probes, in the scenario's order.
    std::span<const Track> tracks() const { return tracks_; }
    std::optional<std::size_t> find_track(ObjectId id) const;
    /// The name of a mover, a probe or a spawn; empty if it has none.
    std::string_view name_of(ObjectId id) const;

    // Ticks are clamped to those of the run.
    const Sample& sample(std::size_t track, Tick tick) const;
    /// The objects, Static ones aside, that blocked it in this tick.
    std::vector<ObjectId> hits(std::size_t track, Tick tick) const;
    /// In tick order, both ends included.
    std::vector<Mark> marks(Tick first, Tick last) const;

    /// At most one for each expectation.
    const std::vector<Failure>& failures() const { return failures_; }
    /// What the world lacks that could have changed the run.
    const Coverage& coverage() const { return coverage_; }
    bool passed() const { return failures_.empty() && error_.empty() && coverage_.complete(); }

    /// The state after a tick.
    State state_at(Tick tick) const;
    /// Runs these ticks again under `observer`, and returns the state after the last one that was run.
    State replay(Tick first, Tick last, TickObserver& observer) const;
    State replay(Tick tick, TickObserver& observer) const { return replay(tick, tick, observer); }

private:
    void share_chunks(const Run& previous);
    void simulate(Progress* progress);
    void gather_warnings();
    const RunChunk& chunk_of(Tick tick) const;
    Tick clamp(Tick tick) const;

    std::shared_ptr<const OpenedWorld> world_;
    Scenario scenario_;
    std::shared_ptr<const Cast> cast_;
    std::vector<Track> tracks_;
    std::vector<std::shared_ptr<const RunChunk>> chunks_;
    Tick last_tick_ = 0;
    std::string error_;
    std::vector<std::string> warnings_;
    std::vector<Failure> failures_;
    Coverage coverage_;
};

/// Opens the scenario's world, and runs it.
Run run_scenario(const Scenario& scenario, Progress* progress = nullptr);

} // namespace sweepscope

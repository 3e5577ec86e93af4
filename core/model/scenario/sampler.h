// The sampler watches ticks, without tracing their sweeps, and writes what a run keeps of them.
#pragma once

#include "core/model/scenario/run_chunk.h"
#include "core/model/scenario/simulation.h"

#include <unordered_map>

namespace sweepscope {

class Sampler final : public TickObserver {
public:
    explicit Sampler(std::span<const Track> tracks);

    /// Appends the tick that has just been run, which left `state`.
    void write(const State& state, RunChunk& chunk);
    /// Whom the latest sweep of this tick was for; 0 if there has been none.
    ObjectId last_actor() const { return last_actor_; }

    void tick_began(Tick tick) override;
    void on_motion(ObjectId actor, const MotionEvent& event) override;
    SweepObserver* sweep_began(const SweepStart& start, const DynamicObjects& objects) override;
    void sweep_ended(const SweepStart& start, const SweepResult& result) override;

private:
    void note_door(ObjectId door, const DoorChanged& changed);
    void note_hits(std::uint32_t track, const Mover& mover, const SweepResult& result);
    void note_neighbours(const State& state);

    std::unordered_map<ObjectId, std::uint32_t> track_of_;
    const DynamicObjects* objects_ = nullptr;
    ObjectId last_actor_;
    Tick tick_ = 0;
    std::vector<Sample> samples_;
    std::vector<ObjectHit> hits_;
    std::vector<Mark> door_marks_;
    std::vector<ObjectId> forced_;
};

} // namespace sweepscope

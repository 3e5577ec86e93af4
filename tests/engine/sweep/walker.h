// A Walker sweeps movers through a test world under one set of rules.
#pragma once

#include "core/engine/rules/deviations.h"
#include "core/engine/sweep/sweep_observer.h"
#include "tests/support/matchers.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {

/// Keeps every event of a sweep.
class EventLog : public SweepObserver {
public:
    std::vector<SweepEvent> events;

    void on_event(const SweepEvent& event, const SweepState& /*state*/) override { events.push_back(event); }

    std::vector<Decision> decisions(Reason reason) const;
    std::vector<CallEntered> calls(Call call) const;
};

class Walker {
public:
    explicit Walker(const TestWorld& level, const std::vector<std::string>& switches = {},
                    const std::vector<Spawn>& spawns = {});

    WorldView& view() { return view_; }
    const DynamicObjects& objects() const { return objects_; }

    SweepResult sweep(const SweepRequest& request, SweepObserver* observer = nullptr);
    /// Starting on the ground if there is any.
    SweepRequest standing(const Position& from, const Vec3& offset, const Mover& mover = human_mover());
    /// Successive sweeps of 0.02 m that add up to `offset`. The result is the last that moved or hit something.
    SweepResult walk(const Position& from, const Vec3& offset, const Mover& mover = human_mover());

private:
    std::shared_ptr<const World> world_;
    WorldView view_;
    DynamicObjects objects_;
    Sweeper sweeper_;
};

Position moved(Position position, const Vec3& offset);

/// Where the human's origin rests on the test world's ground.
Position on_ground(float x, float y);

Spawn spawn_of(DatId setup, const Position& position);

/// A walk is refused whole sub-steps, so it stops up to 0.02 short of `limit`, coming from below.
inline auto stops_at(float limit) {
    return testing::AllOf(testing::Ge(limit - 0.021f), testing::Le(limit + 0.001f));
}

} // namespace sweepscope::test

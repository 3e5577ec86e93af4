// The algorithm in transition/ is compiled twice. The plain build is retail with nobody watching: its reports, levers
// and switches fold away, so that they cost nothing. The full build has them all. A Sweeper chooses one for each sweep.
#pragma once

#include "core/engine/sweep/sweeper.h"

namespace sweepscope {

enum class SweepBuild : std::uint8_t { Plain, Full };

class TransitionRunner {
public:
    virtual ~TransitionRunner() = default;

    virtual void sweep(const SweepRequest& request, const DynamicObjects& objects, SweepObserver* observer,
                       SweepResult& result) = 0;
    virtual void place(const PlacementRequest& request, const DynamicObjects& objects, SweepObserver* observer,
                       SweepResult& result) = 0;
    virtual bool check_collisions(const Mover& mover, const Position& at, const Obstacle& obstacle,
                                  SweepObserver* observer) = 0;
};

/// More cells, and more objects, than a sweep meets in any sound level. With room for them it does not allocate.
inline constexpr std::size_t reserved_entries = 64;

template <SweepBuild Build>
std::unique_ptr<TransitionRunner> make_transition_runner(WorldView& view, const SweepBudget& budget);

template <>
std::unique_ptr<TransitionRunner> make_transition_runner<SweepBuild::Plain>(WorldView& view, const SweepBudget& budget);
template <>
std::unique_ptr<TransitionRunner> make_transition_runner<SweepBuild::Full>(WorldView& view, const SweepBudget& budget);

} // namespace sweepscope

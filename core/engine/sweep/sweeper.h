// A Sweeper runs transitions (retail's CTransition) on one thread. Each starts from zero, so an answer depends on its
// inputs alone. It reuses its buffers: once the landblocks are loaded, an unobserved sweep allocates nothing.
#pragma once

#include "core/base/error.h"
#include "core/engine/sweep/sweep_request.h"
#include "core/engine/world/dynamic_objects.h"

#include <memory>

namespace sweepscope {

class SweepObserver;
class TransitionRunner;

struct SweepBudget {
    std::uint32_t sub_steps = 100'000;
    /// Cells, objects, BSP nodes and polygons tested.
    std::uint64_t work = 50'000'000;
    /// Nested calls of transitional_insert.
    int depth = 64;
    /// Events sent to an observer.
    std::uint64_t events = 5'000'000;
};

/// A sweep that runs out of a budget has no answer: it is never made into a collision.
class BudgetExceeded : public Error {
public:
    using Error::Error;
};

class Sweeper {
public:
    /// The rules are the view's. The view must outlive the Sweeper.
    explicit Sweeper(WorldView& view, const SweepBudget& budget = {});
    ~Sweeper();
    Sweeper(const Sweeper&) = delete;
    Sweeper& operator=(const Sweeper&) = delete;

    WorldView& view() const;

    // A result lasts until the next call. Each throws Error if the start cell is not loaded, a number is not finite, a
    // radius or the scale is not positive, or the position stops being finite.
    const SweepResult& sweep(const SweepRequest& request, const DynamicObjects& objects,
                             SweepObserver* observer = nullptr);
    const SweepResult& place(const PlacementRequest& request, const DynamicObjects& objects,
                             SweepObserver* observer = nullptr);
    const SweepResult& run(const Request& request, const DynamicObjects& objects, SweepObserver* observer = nullptr);

    /// Retail's check_collisions: does the mover, standing at `at`, overlap this one obstacle?
    bool check_collisions(const Mover& mover, const Position& at, const Obstacle& obstacle,
                          SweepObserver* observer = nullptr);

private:
    TransitionRunner& runner_for(const SweepObserver* observer) const;

    WorldView* view_;
    std::unique_ptr<TransitionRunner> full_;
    /// Null if a switch is on.
    std::unique_ptr<TransitionRunner> plain_;
    SweepResult result_;
};

/// The request for a mover that is standing at `from`: a short drop finds its ground, and fills in Contact, OnWalkable
/// and the contact plane. If there is no ground within a few centimetres, the mover is airborne.
SweepRequest standing_request(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover, const Position& from,
                              const Position& to);

} // namespace sweepscope

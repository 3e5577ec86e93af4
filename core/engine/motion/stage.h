// The stage is what surrounds a body while it is updated. It only refers to things, so it is cheap to make.
#pragma once

#include "core/engine/motion/motion_observer.h"
#include "core/engine/sweep/sweeper.h"

namespace sweepscope {

struct Stage {
    Sweeper& sweeper;
    /// A body that is among them takes its shadows along. One that is not leaves them untouched, and blocks nobody.
    DynamicObjects& objects;
    /// In id order: those that can be stuck to, or hold a door open.
    std::span<const Body> bodies = {};
    double now = 0;
    MotionObserver* observer = nullptr;

    WorldView& view() const { return sweeper.view(); }
    const Rules& rules() const { return view().rules(); }
    const Body* find_body(ObjectId id) const;

    template <class Event>
    void report(ObjectId actor, const Event& event) const {
        if (observer) {
            observer->on_motion(actor, event);
        }
    }

    // The Sweeper's, announced to the observer. A result lasts until the next sweep.
    const SweepResult& sweep(ObjectId actor, Purpose purpose, const SweepRequest& request) const;
    const SweepResult& place(ObjectId actor, Purpose purpose, const PlacementRequest& request) const;
    bool overlaps(const OverlapRequest& request) const;
};

} // namespace sweepscope

// An observer of ticks. It is told of every sweep before it runs, and may ask to watch it.
#pragma once

#include "core/engine/motion/motion_events.h"

namespace sweepscope {

class DynamicObjects;
class SweepObserver;

/// Does `mover`, standing at `at`, overlap the door?
struct OverlapRequest {
    Mover mover;
    Position at;
    ObjectId door;

    bool operator==(const OverlapRequest&) const = default;
};

struct SweepStart {
    /// The mover, probe, door or spawn that it is made for.
    ObjectId actor;
    Purpose purpose = Purpose::Move;
    std::variant<SweepRequest, PlacementRequest, OverlapRequest> request;

    bool operator==(const SweepStart&) const = default;
};

class MotionObserver {
public:
    virtual ~MotionObserver() = default;

    virtual void on_motion(ObjectId /*actor*/, const MotionEvent& /*event*/) {}
    /// Returns the observer for this sweep, or null to leave it untraced. `objects` is as the sweep will find it.
    virtual SweepObserver* sweep_began(const SweepStart& /*start*/, const DynamicObjects& /*objects*/) {
        return nullptr;
    }
    /// Of an overlap test only `ok` (there is no overlap), `summary` and `position` are filled in.
    virtual void sweep_ended(const SweepStart& /*start*/, const SweepResult& /*result*/) {}
};

} // namespace sweepscope

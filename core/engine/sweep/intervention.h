// An Intervention asks "what if": at each lever that it names, the sweep hands it retail's value and goes on with the
// one that it gives back.
#pragma once

#include "core/engine/sweep/levers.h"
#include "core/engine/sweep/sweep_observer.h"
#include "core/engine/world/obstacle.h"

#include <bitset>

namespace sweepscope {

struct RunningCall : CallEntered {
    /// The latest rule that this call itself has applied.
    std::optional<Reason> reason;
    /// Null unless the call is about a whole object.
    const Obstacle* obstacle = nullptr;
    /// Its caller has made such a call before: it is a later sub-step, probe, part or shape.
    bool repeated = false;
    /// A bit for each Call that it has made.
    std::uint64_t callees = 0;
};

/// Where a sweep is when it comes to a lever.
struct Moment {
    Lever lever;
    /// The outermost first, and never empty. The first stands for the setting up of the sweep.
    std::span<const RunningCall> calls;
    const SweepState& state;
};

/// A step that is taken is `true`. An obstacle that is given back must last as long as the sweep.
using LeverValue = std::variant<bool, float, Vec3, TransitionState, const Obstacle*>;

class Intervention {
public:
    virtual ~Intervention() = default;

    /// Gives a value of the same type as `retail`.
    virtual LeverValue overrule(const Moment& moment, const LeverValue& retail) = 0;

    /// It is asked about these alone.
    std::bitset<static_cast<std::size_t>(Lever::Count)> levers;
    /// Without events, a sweep runs several times as fast.
    bool wants_events = true;
    /// Without events and without this, objects whose bounds are out of reach are passed over unseen.
    bool wants_every_object = true;
};

} // namespace sweepscope

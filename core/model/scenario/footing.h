// Questions about a body on foot that need no frame times, so that a position seen in the game can answer them:
// which cell holds it, what it stands on, and where walking straight on takes it.
#pragma once

#include "core/engine/sweep/sweeper.h"

namespace sweepscope {

/// The cell that retail picks for the centre of the foot sphere, searching from the cell of `at`. 0 if there is none.
CellId pick_cell(WorldView& view, const Mover& mover, const Position& at);

/// A sweep that steps down from `at`, as a walking body does in each tick, and ends on whatever holds it up.
SweepRequest support_request(const Mover& mover, const Position& at);

bool ends_standing(const SweepResult& result);

struct Leg {
    /// It got level with the goal, on its feet all the way.
    bool arrived = false;
    bool left_ground = false;
    /// It kept to one plane and touched nothing, so the length of its strides made no difference.
    bool is_exact = true;
    /// The same walk as a single sweep.
    SweepRequest request;
};

/// Walks a mover stride by stride, carrying its contact from one sweep to the next as a tick does.
class Pacer {
public:
    /// It begins by stepping down at `from`. Each member throws Error if a sweep has no answer.
    Pacer(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover, const Position& from);

    const Position& position() const { return next_.from; }
    bool is_standing() const { return next_.mover.flags.has(MoverFlag::OnWalkable); }

    /// False if something turned it or stopped it, or it came onto another plane.
    bool stride(const Vec3& offset);
    /// Goes straight ahead until it is level with `goal`, or gets no further.
    Leg walk_level_with(const Position& goal);

private:
    const SweepResult& follow(const SweepRequest& request);

    Sweeper& sweeper_;
    const DynamicObjects& objects_;
    SweepRequest next_;
};

} // namespace sweepscope

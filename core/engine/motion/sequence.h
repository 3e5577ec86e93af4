// A sequence is the queue of animations that a body is playing. Their position frames are what moves it.
#pragma once

#include "core/engine/motion/motion_library.h"

namespace sweepscope {

struct SequenceNode {
    DatId animation;
    int low = 0;
    int high = 0;
    /// Frames a second; negative plays backwards.
    float rate = 0;
    /// The command that queued it.
    MotionCommand command = MotionCommand::None;

    bool operator==(const SequenceNode&) const = default;
};

struct Sequence {
    /// The first is playing, and the last loops. Those before the last are links, which are dropped once played.
    std::vector<SequenceNode> nodes;
    double frame = 0;
    /// In the body's axes.
    Vec3 velocity = zero_vector;
    Vec3 omega = zero_vector;

    bool has_links() const { return nodes.size() > 1; }
    bool operator==(const Sequence&) const = default;
};

/// Queues the motion's animations at `speed`, and takes its velocity and omega. Null does nothing.
void append(Sequence& sequence, const MotionLibrary& library, const dat::MotionData* motion, float speed,
            MotionCommand command);

/// Goes straight to the start of the node that loops.
void drop_links(Sequence& sequence);

/// Plays `quantum` seconds, and gives the offset that the frames passed add up to. Throws Error if they are too many.
Frame advance(Sequence& sequence, const MotionLibrary& library, float quantum);

} // namespace sweepscope

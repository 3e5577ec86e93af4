#include "core/engine/motion/sequence.h"

#include "core/base/error.h"
#include "core/engine/dat/records_object.h"

namespace sweepscope {
namespace {

constexpr std::size_t node_limit = 1000;
constexpr int frames_in_a_quantum_limit = 100'000;

double starting_frame(const SequenceNode& node) {
    return node.rate < 0 ? node.high + 1 - double{epsilon} : node.low;
}

/// False for NaN too.
bool is_playing(const SequenceNode& node) {
    return std::abs(node.rate) > epsilon;
}

/// Adds up one quantum's steps. Frames are never interpolated, so a body moves by whole steps.
class SequencePlayer {
public:
    SequencePlayer(Sequence& sequence, const MotionLibrary& library) : sequence_(sequence), library_(library) {}

    Frame play(float seconds) {
        std::optional<float> left = seconds;
        for (bool is_first = true; left; is_first = false) {
            if (sequence_.nodes.empty() || !is_playing(node())) {
                apply_physics(*left);
                break;
            }
            animation_ = library_.animation(node().animation);
            // Quirk: a node that follows another steps with its first frame on entry, and again when it leaves it.
            if (!is_first && node().rate > 0) {
                step(node().low);
            }
            left = node().rate > 0 ? play_forwards(*left) : play_backwards(*left);
            if (left) {
                next_node();
            }
        }
        return offset_;
    }

private:
    const SequenceNode& node() const { return sequence_.nodes.front(); }

    /// These two give the time that is left over if the node ends. Quirk: forwards, the high frame is never used.
    std::optional<float> play_forwards(float seconds) {
        double& frame = sequence_.frame;
        const auto first = static_cast<int>(frame);
        std::optional<float> left;
        frame += node().rate * seconds;
        if (!(std::floor(frame) <= node().high)) {
            left = static_cast<float>(std::max(0.0, frame - node().high - 1) / node().rate);
            frame = node().high;
        }
        for (int index = first; index < static_cast<int>(frame); ++index) {
            step(index);
        }
        return left;
    }

    std::optional<float> play_backwards(float seconds) {
        double& frame = sequence_.frame;
        const auto first = static_cast<int>(frame);
        std::optional<float> left;
        frame += node().rate * seconds;
        if (!(frame >= node().low)) {
            left = static_cast<float>((frame - node().low) / node().rate);
            frame = node().low;
        }
        for (int index = first; index > static_cast<int>(frame); --index) {
            step(index);
        }
        if (left) {
            step(node().low);
        }
        return left;
    }

    void next_node() {
        if (sequence_.has_links()) {
            sequence_.nodes.erase(sequence_.nodes.begin());
        }
        sequence_.frame = starting_frame(node());
    }

    void step(int index) {
        if (++steps_ > frames_in_a_quantum_limit) {
            fail("Animation {} plays more than the limit of {} frames in one tick", node().animation,
                 frames_in_a_quantum_limit);
        }
        if (animation_ && static_cast<std::size_t>(index) < animation_->pos_frames.size()) {
            const Frame& moved = animation_->pos_frames[static_cast<std::size_t>(index)];
            if (node().rate > 0) {
                offset_.origin += offset_.localtoglobalvec(moved.origin);
                turn(moved.rotation());
            } else {
                turn(glm::conjugate(moved.rotation()));
                offset_.origin -= offset_.localtoglobalvec(moved.origin);
            }
        }
        apply_physics(1 / std::abs(node().rate));
    }

    void turn(const Quat& rotation) {
        if (rotation != no_rotation) {
            offset_.set_rotate(offset_.rotation() * rotation);
        }
    }

    /// Quirk: the velocity is not turned with the offset.
    void apply_physics(float seconds) {
        offset_.origin += sequence_.velocity * seconds;
        offset_.rotate(sequence_.omega * seconds);
    }

    Sequence& sequence_;
    const MotionLibrary& library_;
    std::shared_ptr<const dat::Animation> animation_;
    Frame offset_;
    int steps_ = 0;
};

} // namespace

void append(Sequence& sequence, const MotionLibrary& library, const dat::MotionData* motion, float speed,
            MotionCommand command) {
    if (!motion) {
        return;
    }
    sequence.velocity = motion->velocity * speed;
    sequence.omega = motion->omega * speed;
    for (const dat::AnimData& data : motion->anims) {
        const std::optional<Clip> clip = make_clip(library.animation(data.animation), data);
        if (!clip) {
            continue;
        }
        if (sequence.nodes.size() >= node_limit) {
            fail("more than the limit of {} animations are waiting to be played", node_limit);
        }
        sequence.nodes.push_back({data.animation, clip->low_frame, clip->high_frame, clip->framerate * speed, command});
        if (!sequence.has_links()) {
            sequence.frame = starting_frame(sequence.nodes.front());
        }
    }
}

void drop_links(Sequence& sequence) {
    if (sequence.has_links()) {
        sequence.nodes.erase(sequence.nodes.begin(), sequence.nodes.end() - 1);
        sequence.frame = starting_frame(sequence.nodes.front());
    }
}

Frame advance(Sequence& sequence, const MotionLibrary& library, float quantum) {
    return SequencePlayer(sequence, library).play(quantum);
}

} // namespace sweepscope

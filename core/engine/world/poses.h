// Poses that come from animations: where a motion table rests, and the clips that lead from one state to another.
#pragma once

#include "core/engine/world/model.h"

namespace sweepscope {

class World;

namespace dat {
struct AnimData;
struct Animation;
struct MotionData;
struct MotionTable;
} // namespace dat

/// A state of a motion table.
enum class MotionCommand : std::uint32_t {
    None = 0,
    Ready = 0x41000003,
    WalkForward = 0x45000005,
    RunForward = 0x44000007,
    TurnRight = 0x6500000D,
    SideStepRight = 0x6500000F,
    Falling = 0x40000015,
    On = 0x4000000B,  // a door is open
    Off = 0x4000000C, // a door is closed
};

/// A stretch of an animation, clamped to its length.
struct Clip {
    std::shared_ptr<const dat::Animation> animation;
    int low_frame = 0;
    int high_frame = 0;
    float framerate = 0; // negative plays backwards, and 0 holds one frame

    int first_frame() const { return framerate < 0 ? high_frame : low_frame; }
    int last_frame() const { return framerate < 0 ? low_frame : high_frame; }
};

/// None if the animation is null or has no frames.
std::optional<Clip> make_clip(std::shared_ptr<const dat::Animation> animation, const dat::AnimData& data);

// What a table has for its default style. Each is null, or none, if it has no such thing.
std::optional<MotionCommand> resting_motion(const dat::MotionTable& table);
const dat::MotionData* find_cycle(const dat::MotionTable& table, MotionCommand motion);
const dat::MotionData* find_modifier(const dat::MotionTable& table, MotionCommand motion);
/// With `from` None, the link that serves for any motion.
const dat::MotionData* find_link(const dat::MotionTable& table, MotionCommand from, MotionCommand to);

/// The clips that lead into On from Off, or into Off from On. Empty if the table or the link is missing.
std::vector<Clip> link_clips(const World& world, DatId motion_table, MotionCommand into);

/// The model's placement pose, with as many parts as the animation has replaced from one of its frames.
Pose animated_pose(const Model& model, const dat::Animation& animation, int frame);

/// The pose in which the table holds a state. Null if it has none, or the table is missing.
Pose state_pose(const World& world, const Model& model, DatId motion_table, MotionCommand state);

/// The pose of a new object. It is the first that exists of: the resting cycle of `motion_table`, frame 0 of the
/// Setup's default animation, the resting cycle of the Setup's default table, and the placement pose.
Pose resting_pose(const World& world, const Model& model, DatId motion_table = {});

} // namespace sweepscope

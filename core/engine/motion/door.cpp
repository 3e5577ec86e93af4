#include "core/engine/motion/door.h"

#include "core/engine/dat/records_object.h"
#include "core/engine/motion/stage.h"
#include "core/engine/motion/tick.h"
#include "core/engine/world/poses.h"

namespace sweepscope {
namespace {

/// One frame of a swing, and when it comes up.
struct SwingFrame {
    const Clip* clip = nullptr;
    int frame = 0;
    double time = 0;
};

/// The frames of a link, in the order in which they are played.
struct Swing {
    std::vector<Clip> clips;
    std::vector<SwingFrame> frames;
    double duration = 0;
};

// A tick that lands exactly on a frame reaches it, however the clock was rounded.
constexpr double frame_slack = 1e-6;

MotionCommand door_command(const Door& door) {
    return door.open ? MotionCommand::On : MotionCommand::Off;
}

Swing load_swing(const World& world, const Door& door) {
    Swing swing{link_clips(world, door.motion_table, door_command(door))};
    for (const Clip& clip : swing.clips) {
        const bool moves = std::abs(clip.framerate) >= epsilon; // false for NaN too
        const int count = moves ? clip.high_frame - clip.low_frame + 1 : 1;
        for (int step = 0; step < count; ++step) {
            swing.frames.push_back({&clip, clip.first_frame() + (clip.framerate < 0 ? -step : step), swing.duration});
            swing.duration += moves ? 1.0 / std::abs(clip.framerate) : 0;
        }
    }
    return swing;
}

Pose door_pose(const World& world, const Model& model, const Door& door) {
    if (!door.swing_time) {
        return door.has_swung ? state_pose(world, model, door.motion_table, door_command(door)) : nullptr;
    }
    const Swing swing = load_swing(world, door);
    const SwingFrame* shown = nullptr;
    for (const SwingFrame& frame : swing.frames) {
        if (frame.time <= *door.swing_time + frame_slack) {
            shown = &frame;
        }
    }
    return shown ? animated_pose(model, *shown->clip->animation, shown->frame) : nullptr;
}

void write_ethereal(const Stage& stage, Door& door, bool ethereal) {
    door.state.set(PhysicsFlag::Ethereal, ethereal);
    stage.objects.set_state(door.id, door.state, stage.rules());
}

OverlapRequest overlap_request(const Stage& stage, const Object& other, ObjectId door) {
    if (const Body* body = stage.find_body(other.id())) {
        return {transition_request(*body, body->position, stage.rules()).mover, other.position, door};
    }
    return {object_mover(other), other.position, door};
}

/// Retail's ethereal_check_for_collisions: the first object that stands in the door, or 0.
ObjectId find_holder(const Stage& stage, ObjectId door) {
    for (const CellId cell : stage.objects.find(door)->cells) {
        for (const DynamicObjects::Shadow& shadow : stage.objects.shadows(cell)) {
            const Object& other = stage.objects.all()[shadow.index].object;
            if (other.id() != door && !other.state.has(PhysicsFlag::Static) &&
                stage.overlaps(overlap_request(stage, other, door))) {
                return other.id();
            }
        }
    }
    return {};
}

void set_ethereal(const Stage& stage, Door& door, bool ethereal, std::optional<int> frame = {}) {
    write_ethereal(stage, door, ethereal);
    const ObjectId holder = ethereal ? ObjectId{} : find_holder(stage, door.id);
    door.check_ethereal = static_cast<bool>(holder);
    if (holder) {
        write_ethereal(stage, door, true);
        stage.report(door.id, DoorChanged{DoorChange::HeldEthereal, frame, holder});
    } else {
        stage.report(door.id, DoorChanged{ethereal ? DoorChange::TurnedEthereal : DoorChange::TurnedSolid, frame});
    }
}

void run_hooks(const Stage& stage, Door& door, const SwingFrame& reached) {
    const int direction = reached.clip->framerate < 0 ? -1 : 1;
    for (const dat::Hook& hook : reached.clip->animation->part_frames[reached.frame].hooks) {
        if (hook.type == dat::Hook::ethereal && (hook.direction == 0 || hook.direction == direction)) {
            set_ethereal(stage, door, hook.payload.at(0) != 0, reached.frame);
        }
    }
}

void end_swing(const Stage& stage, Door& door) {
    // With no animation, or no hook in it, the state follows as the server's word would make it.
    const bool means_to_be_ethereal = door.state.has(PhysicsFlag::Ethereal) && !door.check_ethereal;
    if (means_to_be_ethereal != door.open) {
        set_ethereal(stage, door, door.open);
    }
    stage.report(door.id, DoorChanged{door.open ? DoorChange::Opened : DoorChange::Closed});
}

void advance_swing(const Stage& stage, Door& door, double seconds) {
    const Swing swing = load_swing(stage.view().world(), door);
    const double played = door.swing_time ? *door.swing_time + frame_slack : -1;
    const double time = door.swing_time.value_or(0) + seconds;
    door.swing_time = time + frame_slack < swing.duration ? std::optional(time) : std::nullopt;
    door.has_swung = true;
    show_door(stage, door);

    for (const SwingFrame& frame : swing.frames) {
        if (frame.time > played && frame.time <= time + frame_slack) {
            run_hooks(stage, door, frame);
        }
    }
    if (!door.swing_time) {
        end_swing(stage, door);
    }
}

} // namespace

void update_door(const Stage& stage, Door& door) {
    const double elapsed = stage.now - door.update_time;
    door.update_time = stage.now;
    if (elapsed > huge_quantum) {
        return;
    }
    if (door.check_ethereal) {
        set_ethereal(stage, door, false);
    }
    if (door.swing_time) {
        advance_swing(stage, door, elapsed);
    } else if (door.wanted_open != door.open) {
        door.open = door.wanted_open;
        stage.report(door.id, DoorChanged{door.open ? DoorChange::BeganOpening : DoorChange::BeganClosing});
        advance_swing(stage, door, elapsed);
    }
}

void set_state(const Stage& stage, Door& door, PhysicsState state) {
    const bool was_ethereal = door.state.has(PhysicsFlag::Ethereal);
    door.state = state_after_set_state(door.state, state);
    show_door(stage, door);
    if (state.has(PhysicsFlag::Ethereal) != was_ethereal) {
        stage.report(door.id, DoorChanged{was_ethereal ? DoorChange::TurnedSolid : DoorChange::TurnedEthereal});
    }
}

void show_door(const Stage& stage, const Door& door) {
    stage.objects.set_state(door.id, door.state, stage.rules());
    if (Pose pose = door_pose(stage.view().world(), *stage.objects.find(door.id)->object.model, door)) {
        stage.objects.set_pose(door.id, std::move(pose), stage.rules());
    }
}

} // namespace sweepscope

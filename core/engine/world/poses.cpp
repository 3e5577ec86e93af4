#include "core/engine/world/poses.h"

#include "core/base/lookup.h"
#include "core/engine/dat/records_object.h"
#include "core/engine/world/world.h"

#include <algorithm>

namespace sweepscope {
namespace {

std::vector<Clip> clips_of(const World& world, const dat::MotionData* motion) {
    std::vector<Clip> clips;
    if (!motion) {
        return clips;
    }
    for (const dat::AnimData& data : motion->anims) {
        if (auto clip = make_clip(world.animation(data.animation), data)) {
            clips.push_back(std::move(*clip));
        }
    }
    return clips;
}

Pose cycle_pose(const World& world, const Model& model, const dat::MotionTable& table, MotionCommand motion) {
    const auto clips = clips_of(world, find_cycle(table, motion));
    return clips.empty() ? nullptr : animated_pose(model, *clips.back().animation, clips.back().first_frame());
}

Pose table_resting_pose(const World& world, const Model& model, DatId motion_table) {
    const auto table = world.motion_table(motion_table);
    const std::optional<MotionCommand> state = table ? resting_motion(*table) : std::nullopt;
    if (!state) {
        return nullptr;
    }
    return state == MotionCommand::On || state == MotionCommand::Off ? state_pose(world, model, motion_table, *state)
                                                                     : cycle_pose(world, model, *table, *state);
}

std::uint32_t key_in(const dat::MotionTable& table, MotionCommand motion) {
    return dat::motion_key(table.default_style, static_cast<std::uint32_t>(motion));
}

} // namespace

std::optional<Clip> make_clip(std::shared_ptr<const dat::Animation> animation, const dat::AnimData& data) {
    if (!animation || animation->part_frames.empty()) {
        return std::nullopt;
    }
    const int last = static_cast<int>(animation->part_frames.size()) - 1;
    const int low = std::clamp(data.low_frame, 0, last);
    const int high = data.high_frame < 0 ? last : std::clamp(data.high_frame, low, last);
    return Clip{std::move(animation), low, high, data.framerate};
}

std::optional<MotionCommand> resting_motion(const dat::MotionTable& table) {
    const auto rest = std::ranges::find(table.style_defaults, table.default_style, &dat::StyleDefault::style);
    return rest == table.style_defaults.end() ? std::nullopt : std::optional(MotionCommand{rest->motion});
}

const dat::MotionData* find_cycle(const dat::MotionTable& table, MotionCommand motion) {
    return find_by(table.cycles, key_in(table, motion), &dat::MotionData::key);
}

const dat::MotionData* find_modifier(const dat::MotionTable& table, MotionCommand motion) {
    const dat::MotionData* own = find_by(table.modifiers, key_in(table, motion), &dat::MotionData::key);
    return own ? own
               : find_by(table.modifiers, dat::motion_key(0, static_cast<std::uint32_t>(motion)),
                         &dat::MotionData::key);
}

const dat::MotionData* find_link(const dat::MotionTable& table, MotionCommand from, MotionCommand to) {
    const dat::Link* link = find_by(table.links, key_in(table, from), &dat::Link::key);
    return link ? find_by(link->targets, static_cast<std::uint32_t>(to), &dat::MotionData::key) : nullptr;
}

std::vector<Clip> link_clips(const World& world, DatId motion_table, MotionCommand into) {
    const auto table = world.motion_table(motion_table);
    if (!table) {
        return {};
    }
    const dat::MotionData* link =
        find_link(*table, into == MotionCommand::On ? MotionCommand::Off : MotionCommand::On, into);
    return clips_of(world, link ? link : find_link(*table, MotionCommand::None, into));
}

Pose animated_pose(const Model& model, const dat::Animation& animation, int frame) {
    std::vector<Frame> frames = model.placement_pose ? *model.placement_pose : std::vector<Frame>(model.parts.size());
    const std::vector<Frame>& animated = animation.part_frames.at(frame).frames;
    std::copy_n(animated.begin(), std::min(animated.size(), frames.size()), frames.begin());
    return std::make_shared<const std::vector<Frame>>(std::move(frames));
}

Pose state_pose(const World& world, const Model& model, DatId motion_table, MotionCommand state) {
    const auto table = world.motion_table(motion_table);
    if (Pose held = table ? cycle_pose(world, model, *table, state) : nullptr) {
        return held;
    }
    const auto swing = link_clips(world, motion_table, state);
    return swing.empty() ? nullptr : animated_pose(model, *swing.back().animation, swing.back().last_frame());
}

Pose resting_pose(const World& world, const Model& model, DatId motion_table) {
    if (Pose pose = table_resting_pose(world, model, motion_table)) {
        return pose;
    }
    const auto animation = world.animation(model.default_animation);
    if (animation && !animation->part_frames.empty()) {
        return animated_pose(model, *animation, 0);
    }
    const Pose pose = table_resting_pose(world, model, model.default_motion_table);
    return pose ? pose : model.placement_pose;
}

} // namespace sweepscope

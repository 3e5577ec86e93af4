#include "core/engine/motion/motion_library.h"

#include "core/engine/dat/records_object.h"
#include "core/engine/world/world.h"

namespace sweepscope {
namespace {

/// A human's motions, for a world that has none. The distances are those measured on the retail client. How they are
/// shared out among the frames of a link is not known, so each frame has an equal part.
class BuiltInMotions {
public:
    dat::MotionTable table;
    /// An animation's id is its place here, counted from 1.
    std::vector<dat::Animation> animations;

    BuiltInMotions() {
        using enum MotionCommand;
        table.default_style = non_combat;
        table.style_defaults = {{non_combat, static_cast<std::uint32_t>(Ready)}};
        const dat::AnimData still = add_animation(10, {});
        const dat::MotionData turn{.key = key(TurnRight), .omega = {0, 0, -1.5f}};
        const dat::MotionData sidestep{.key = key(SideStepRight), .velocity = {1.25f, 0, 0}};
        table.modifiers = {turn, sidestep};
        table.cycles = {{.key = key(Ready), .anims = {still}},
                        {.key = key(Falling), .anims = {still}},
                        {.key = key(RunForward), .anims = {add_cycle(4)}},
                        {.key = key(WalkForward), .anims = {add_cycle(built_in_walk_speed)}}};
        for (dat::MotionData standing : table.modifiers) {
            standing.bitfield = dat::MotionData::only_from_rest;
            standing.anims = {still};
            table.cycles.push_back(standing);
        }
        add_link(Ready, RunForward, 0.633f);
        add_link(RunForward, Ready, 0.78844f);
        add_link(WalkForward, Ready, 0.41f);
    }

private:
    static constexpr std::uint32_t non_combat = 0x8000003D;
    static constexpr float framerate = 30;

    static std::uint32_t key(MotionCommand motion) {
        return dat::motion_key(non_combat, static_cast<std::uint32_t>(motion));
    }

    dat::AnimData add_animation(std::size_t frames, std::vector<Frame> steps) {
        const DatId id{static_cast<std::uint32_t>(animations.size() + 1)};
        animations.push_back(
            {.id = id, .pos_frames = std::move(steps), .part_frames = std::vector<dat::AnimFrame>(frames)});
        return {.animation = id, .framerate = framerate};
    }

    dat::AnimData add_cycle(float speed) {
        constexpr std::size_t frames = 20;
        return add_animation(frames, std::vector(frames, Frame({0, speed / framerate, 0})));
    }

    void add_link(MotionCommand from, MotionCommand to, float distance) {
        constexpr std::size_t moving_frames = 9;
        std::vector steps(moving_frames, Frame({0, distance / moving_frames, 0}));
        steps.emplace_back(); // played forwards, the last frame is never used
        const dat::AnimData clip = add_animation(moving_frames + 1, std::move(steps));
        table.links.push_back({key(from), {{.key = static_cast<std::uint32_t>(to), .anims = {clip}}}});
    }
};

const BuiltInMotions& built_in_motions() {
    static const BuiltInMotions motions;
    return motions;
}

/// It owns nothing, so threads that share the value do not contend for a count.
template <class Value>
std::shared_ptr<const Value> unowned(const Value& value) {
    return {std::shared_ptr<void>(), &value};
}

} // namespace

bool can_run(const World& world, DatId motion_table) {
    const auto table = world.motion_table(motion_table);
    return table && find_cycle(*table, MotionCommand::Ready) && find_cycle(*table, MotionCommand::RunForward);
}

MotionLibrary::MotionLibrary(const World& world, DatId motion_table)
    : world_(&world), table_(motion_table ? world.motion_table(motion_table) : nullptr) {
    if (!table_) {
        world_ = nullptr;
        table_ = unowned(built_in_motions().table);
    }
}

MotionCommand MotionLibrary::default_motion() const {
    return resting_motion(*table_).value_or(MotionCommand::Ready);
}

const dat::MotionData* MotionLibrary::cycle(MotionCommand motion) const {
    return find_cycle(*table_, motion);
}

const dat::MotionData* MotionLibrary::modifier(MotionCommand motion) const {
    return find_modifier(*table_, motion);
}

const dat::MotionData* MotionLibrary::link(MotionCommand from, MotionCommand to, bool reversed) const {
    const dat::MotionData* direct = reversed ? find_link(*table_, to, from) : find_link(*table_, from, to);
    if (direct) {
        return direct;
    }
    return reversed ? find_link(*table_, from, default_motion()) : find_link(*table_, MotionCommand::None, to);
}

std::shared_ptr<const dat::Animation> MotionLibrary::animation(DatId id) const {
    if (world_) {
        return world_->animation(id);
    }
    const std::vector<dat::Animation>& all = built_in_motions().animations;
    return id && id.value <= all.size() ? unowned(all[id.value - 1]) : nullptr;
}

} // namespace sweepscope

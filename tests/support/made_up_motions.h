// A human's motion table whose figures were fitted to the retail client, and the ground that it was recorded on.
#pragma once

#include "core/engine/motion/motion_library.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {

/// Ready, a run with its two links, and a turn. The last frame of each link is a stride of 9 m, which must never show.
inline void add_human_motions(dat::MemorySource& records, float coast = 0.78844f) {
    using enum MotionCommand;
    constexpr std::uint32_t style = 0x8000003D;
    const auto whole = [](MotionCommand motion) { return static_cast<std::uint32_t>(motion); };
    const auto key = [&](MotionCommand motion) { return dat::motion_key(style, whole(motion)); };
    const auto clip = [&records](std::uint32_t id, std::size_t frames, float step, float last_step) {
        dat::Animation animation{.id = {id}, .part_frames = std::vector<dat::AnimFrame>(frames)};
        if (step != 0) {
            animation.flags = dat::Animation::has_root_motion;
            animation.pos_frames.assign(frames, Frame({0, step, 0}));
            animation.pos_frames.back().origin.y = last_step;
        }
        records.put(animation);
        return std::vector{dat::AnimData{.animation = {id}, .framerate = 30}};
    };
    const auto still = clip(0x03000101, 10, 0, 0);
    const dat::MotionData turn{.key = key(TurnRight), .flags = dat::MotionData::has_omega, .omega = {0, 0, -1.5f}};
    records.put(dat::MotionTable{
        .id = human_motion_table,
        .default_style = style,
        .style_defaults = {{style, whole(Ready)}},
        .cycles = {{.key = key(Ready), .anims = still},
                   {.key = key(RunForward), .anims = clip(0x03000102, 20, 4.0f / 30, 4.0f / 30)},
                   {turn.key, dat::MotionData::only_from_rest, turn.flags, still, zero_vector, turn.omega}},
        .modifiers = {turn},
        .links = {{key(Ready), {{.key = whole(RunForward), .anims = clip(0x03000105, 10, 0.633f / 9, 9)}}},
                  {key(RunForward), {{.key = whole(Ready), .anims = clip(0x03000107, 10, coast / 9, 9)}}}}});
}

/// Holtburg level at 94 m, and the landblock south of it with a hollow and a hill.
inline TestWorld hillside_world() {
    TestWorld world;
    world.terrain.height.fill(47);
    dat::LandBlock south = world.terrain;
    south.id = LandblockId{0xA9B3}.terrain_record();
    for (const auto& [x, y, metres] :
         {std::array{1, 8, 90}, {2, 8, 90}, {3, 6, 98}, {3, 7, 96}, {4, 6, 102}, {4, 7, 100}}) {
        south.height.at(9 * x + y) = static_cast<std::uint8_t>(metres / 2);
    }
    world.records.put(south);
    return world;
}

} // namespace sweepscope::test

#include "core/engine/motion/locomotion.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr float walk_base = 3.12f;
constexpr float run_base = 4;
constexpr float sidestep_base = 1.25f;
constexpr float turn_base = 1.5f; // radians a second
constexpr float backward_speed = -0.65f;

/// 1, -1, or 0 when both keys are held or neither is.
float key_axis(Keys keys, Key positive, Key negative) {
    return static_cast<float>(keys.has(positive)) - static_cast<float>(keys.has(negative));
}

Motion motion_at(MotionCommand command, float speed) {
    return std::abs(speed) > epsilon ? Motion{command, speed} : Motion{};
}

/// Before its sign.
float sidestep_speed(Keys keys, float rate) {
    const float walking = 0.5f * walk_base / sidestep_base;
    return keys.has(Key::Run) ? std::min(walking * rate, 3.0f) : walking;
}

float turn_speed(Keys keys) {
    return key_axis(keys, Key::TurnRight, Key::TurnLeft) * (keys.has(Key::Run) ? 1.5f : 1);
}

/// Each command's speed, multiplied by its base.
Vec3 command_velocity(Keys keys, float rate, float walk_speed) {
    const bool running = keys.has(Key::Run);
    const float ahead = key_axis(keys, Key::Forward, Key::Backward);
    float forward = 0;
    if (ahead > 0) {
        forward = running ? run_base * rate : walk_speed;
    } else if (ahead < 0) {
        forward = walk_speed * backward_speed * (running ? rate : 1);
    }
    return {sidestep_base * sidestep_speed(keys, rate) * key_axis(keys, Key::StepRight, Key::StepLeft), forward, 0};
}

} // namespace

float load_factor(float burden) {
    return std::clamp(2 - burden, 0.0f, 1.0f);
}

float get_run_rate(const Skills& skills, const Rules& rules) {
    const int skill = skills.exhausted ? 0 : skills.run;
    // Quirk: exactly 800 is faster than any other skill, whatever the burden.
    if (skill == 800 || (skill > 800 && rules.run_rate_capped)) {
        return 4.5f;
    }
    const auto s = static_cast<float>(skill);
    return (11 * load_factor(skills.burden) * s / (s + 200) + 4) / 4;
}

float get_jump_height(const Skills& skills, float extent, const Rules& rules) {
    const auto s = static_cast<float>(skills.exhausted ? 0 : skills.jump);
    const float e = std::clamp(extent, 0.0f, 1.0f);
    const float skilled = 22.2f * s / (s + 1300);
    const float unburdened = rules.jump_base_unscaled ? skilled * e + 0.05f : (skilled + 0.05f) * e;
    return std::max(0.35f, load_factor(skills.burden) * unburdened);
}

int jump_stamina_cost(float burden, float extent) {
    return static_cast<int>(std::ceil(8 * (burden + 0.5f) * extent + 2));
}

float run_rate(const Locomotion& locomotion, const Rules& rules) {
    if (rules.run_rate_ignored) {
        return 1;
    }
    return locomotion.skills ? get_run_rate(*locomotion.skills, rules) : locomotion.my_run_rate;
}

Commands held_commands(const Locomotion& locomotion, const Rules& rules) {
    const Keys keys = locomotion.keys;
    const float rate = run_rate(locomotion, rules);
    Commands commands{.running = keys.has(Key::Run)};
    if (const float ahead = key_axis(keys, Key::Forward, Key::Backward); ahead > 0) {
        commands.forward =
            commands.running ? motion_at(MotionCommand::RunForward, rate) : Motion{MotionCommand::WalkForward};
    } else if (ahead < 0) {
        commands.forward = motion_at(MotionCommand::WalkForward, backward_speed * (commands.running ? rate : 1));
    }
    commands.sidestep = motion_at(MotionCommand::SideStepRight,
                                  sidestep_speed(keys, rate) * key_axis(keys, Key::StepRight, Key::StepLeft));
    commands.turn = motion_at(MotionCommand::TurnRight, turn_speed(keys));
    return commands;
}

Vec3 get_state_velocity(const Locomotion& locomotion, const Rules& rules) {
    const float rate = run_rate(locomotion, rules);
    const Vec3 velocity = command_velocity(locomotion.keys, rate, walk_base);
    const float speed = length(velocity);
    return speed > run_base * rate ? velocity * (run_base * rate / speed) : velocity;
}

float get_jump_v_z(const Locomotion& locomotion, const Rules& rules) {
    if (locomotion.jump_extent < epsilon) {
        return 0;
    }
    return std::sqrt(19.6f * get_jump_height(locomotion.skills.value_or(Skills{}), locomotion.jump_extent, rules));
}

Frame constant_root_motion(const Locomotion& locomotion, float quantum, const Rules& rules) {
    Frame offset;
    if (!locomotion.standing_long_jump) {
        const float walk_speed = locomotion.skills ? locomotion.skills->walk_speed : walk_base;
        offset.origin = command_velocity(locomotion.keys, run_rate(locomotion, rules), walk_speed) * quantum;
    }
    if (const float speed = turn_speed(locomotion.keys); speed != 0) {
        offset.rotate({0, 0, -turn_base * speed * quantum});
    }
    return offset;
}

} // namespace sweepscope

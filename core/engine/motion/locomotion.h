// Locomotion turns held keys and skills into motion commands and jumps.
#pragma once

#include "core/base/names.h"
#include "core/engine/motion/motion_state.h"
#include "core/engine/rules/rules.h"

namespace sweepscope {

enum class Key : std::uint8_t {
    Forward = 0x1,
    Backward = 0x2,
    StepLeft = 0x4,
    StepRight = 0x8,
    TurnLeft = 0x10,
    TurnRight = 0x20,
    Run = 0x40,
    Jump = 0x80, // charges while it is held, and jumps when it is let go
};

using Keys = Flags<Key>;

std::span<const Named<Key>> names_of(Key);

/// What a client knows of its own player.
struct Skills {
    int run = 100;
    int jump = 100;
    /// Encumbrance over capacity: 1 is a full load.
    float burden = 0;
    /// At zero stamina both skills count as 0.
    bool exhausted = false;
    /// A jump charges in 0.8 s instead of 1 s.
    bool dual_wield = false;
    /// Crouching, sitting or lying, from which there is no jumping.
    bool crouched = false;
    /// Under constant-root-motion, the walk on the ground in m/s. Take-off always uses 3.12.
    float walk_speed = 3.12f;

    bool operator==(const Skills&) const = default;
};

/// The motions that a set of keys stands for. Each may be none.
struct Commands {
    Motion forward;
    Motion sidestep;
    Motion turn;
    bool running = false;

    bool operator==(const Commands&) const = default;
};

struct Animator {
    /// The motion table in use; 0 for the built-in one.
    DatId table;
    MotionState state;
    /// What `state` was last told.
    Commands given;

    bool operator==(const Animator&) const = default;
};

/// Retail's movement manager.
struct Locomotion {
    Keys keys;
    /// None for a remote, whose rate is `my_run_rate`.
    std::optional<Skills> skills;
    float my_run_rate = 1;
    /// When the jump key went down.
    std::optional<double> charge_began;
    float jump_extent = 0;
    bool standing_long_jump = false;
    /// The built-in table stands in for one that is missing or cannot run.
    DatId motion_table;
    /// None until it is first needed, which under constant-root-motion is never.
    std::optional<Animator> animator;

    bool operator==(const Locomotion&) const = default;
};

float load_factor(float burden);
float get_run_rate(const Skills& skills, const Rules& rules);
float get_jump_height(const Skills& skills, float extent, const Rules& rules);
int jump_stamina_cost(float burden, float extent);

/// R: from the skills, or else from the server.
float run_rate(const Locomotion& locomotion, const Rules& rules);
/// Retail's adjust_motion and apply_run_to_command.
Commands held_commands(const Locomotion& locomotion, const Rules& rules);
/// The command velocity in the body's axes, no longer than 4 R.
Vec3 get_state_velocity(const Locomotion& locomotion, const Rules& rules);
float get_jump_v_z(const Locomotion& locomotion, const Rules& rules);
/// The offset of `quantum` seconds at the commands' own speeds, with no animation.
Frame constant_root_motion(const Locomotion& locomotion, float quantum, const Rules& rules);

} // namespace sweepscope

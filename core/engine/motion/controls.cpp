#include "core/engine/motion/controls.h"

#include "core/engine/motion/commit.h"
#include "core/engine/motion/root_motion.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr Keys moving_keys{Key::Forward, Key::Backward, Key::StepLeft, Key::StepRight, Key::TurnLeft, Key::TurnRight};
constexpr float least_extent = 0.001f;
constexpr float burden_limit = 2;

std::optional<JumpRefused> jump_refusal(const Body& body, const Skills& skills, const Rules& rules) {
    if (body.has(PhysicsFlag::Gravity) && !body.is_standing()) {
        const float normal_z = body.contact.plane.normal.z;
        return body.has(TransientFlag::Contact) && normal_z < rules.floor_z()
                   ? JumpRefused{JumpRefusal::TooSteep, normal_z, rules.floor_z()}
                   : JumpRefused{JumpRefusal::Airborne};
    }
    if (const auto& leash = body.following.constraint; leash && leash->fully_constrained()) {
        return JumpRefused{JumpRefusal::Constrained, leash->travel, 0.9f * leash->max};
    }
    if (skills.burden >= burden_limit) {
        return JumpRefused{JumpRefusal::Overburdened, skills.burden, burden_limit};
    }
    return skills.crouched ? std::optional(JumpRefused{JumpRefusal::Posture}) : std::nullopt;
}

} // namespace

void hold_keys(const Stage& stage, Body& body, Keys keys) {
    if (!body.locomotion) {
        return;
    }
    Locomotion& locomotion = *body.locomotion;
    locomotion.keys = keys;
    if (keys.has(Key::Jump) && !locomotion.charge_began) {
        locomotion.charge_began = stage.now;
        locomotion.standing_long_jump = body.is_standing() && !keys.has_any(moving_keys);
    } else if (!keys.has(Key::Jump) && locomotion.charge_began) {
        jump(stage, body, jump_charge(locomotion, stage.now));
        locomotion.charge_began.reset();
        locomotion.standing_long_jump = false;
    }
    obey_keys(stage, body);
}

bool jump(const Stage& stage, Body& body, float extent) {
    if (!body.locomotion) {
        stage.report(body.id(), JumpRefused{JumpRefusal::NoLocomotion});
        return false;
    }
    Locomotion& locomotion = *body.locomotion;
    const Skills skills = locomotion.skills.value_or(Skills{});
    if (const auto refusal = jump_refusal(body, skills, stage.rules())) {
        stage.report(body.id(), *refusal);
        return false;
    }
    extent = std::clamp(extent, least_extent, 1.0f);
    locomotion.jump_extent = extent;
    stage.report(body.id(), Jumped{extent, get_jump_height(skills, extent, stage.rules()),
                                   get_jump_v_z(locomotion, stage.rules()), jump_stamina_cost(skills.burden, extent)});
    set_on_walkable(stage, body, false);
    return true;
}

float jump_charge(const Locomotion& locomotion, double now) {
    const double full = locomotion.skills && locomotion.skills->dual_wield ? 0.8 : 1;
    return static_cast<float>(std::clamp((now - locomotion.charge_began.value_or(now)) / full, 0.0, 1.0));
}

void face(const Stage& stage, Body& body, float heading) {
    Frame turned = body.position.frame;
    turned.set_heading(heading);
    take_rotation(stage, body, turned.rotation());
}

} // namespace sweepscope

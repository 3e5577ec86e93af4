#include "core/engine/motion/root_motion.h"

#include <ranges>

namespace sweepscope {
namespace {

bool is_airborne_creature(const Body& body) {
    return !body.has(TransientFlag::OnWalkable) && body.has(PhysicsFlag::Gravity) &&
           body.weenie.has(WeenieFlag::Creature);
}

/// What the keys ask for, less what the body cannot do just now. It can always turn.
Commands allowed_commands(const Body& body, const Rules& rules) {
    Commands commands = held_commands(*body.locomotion, rules);
    if (is_airborne_creature(body)) {
        commands.forward = {MotionCommand::Falling};
        commands.sidestep = {};
    } else if (body.locomotion->standing_long_jump) {
        commands.forward = commands.sidestep = {};
    }
    return commands;
}

Animator& started_animator(const World& world, Locomotion& locomotion) {
    if (!locomotion.animator) {
        const DatId table = can_run(world, locomotion.motion_table) ? locomotion.motion_table : DatId{};
        locomotion.animator = Animator{table, resting_state(MotionLibrary(world, table))};
    }
    return *locomotion.animator;
}

/// Retail's apply_interpreted_movement.
void give_all(Animator& animator, const MotionLibrary& library, const Commands& commands) {
    do_motion(animator.state, library, commands.forward ? commands.forward : Motion{library.default_motion()});
    for (const auto& [motion, command] : {std::pair{commands.sidestep, MotionCommand::SideStepRight},
                                          std::pair{commands.turn, MotionCommand::TurnRight}}) {
        if (motion) {
            do_motion(animator.state, library, motion);
        } else {
            stop_motion(animator.state, library, command);
        }
    }
    animator.given = commands;
}

/// One input may change several keys. Those that come up are taken first, as a hand would.
void give_changes(Animator& animator, const MotionLibrary& library, const Commands& commands) {
    constexpr std::array axes{&Commands::forward, &Commands::sidestep, &Commands::turn};
    const Commands before = animator.given;
    for (const auto axis : std::views::reverse(axes)) {
        if (before.*axis && !(commands.*axis)) {
            stop_motion(animator.state, library, (before.*axis).command);
        }
    }
    if (commands.running != before.running) {
        give_all(animator, library, commands);
        return;
    }
    for (const auto axis : axes) {
        if (commands.*axis && commands.*axis != before.*axis) {
            do_motion(animator.state, library, commands.*axis);
        }
    }
    animator.given = commands;
}

} // namespace

void obey_keys(const Stage& stage, Body& body) {
    if (stage.rules().constant_root_motion) {
        return;
    }
    Animator& animator = started_animator(stage.view().world(), *body.locomotion);
    if (const Commands commands = allowed_commands(body, stage.rules()); commands != animator.given) {
        give_changes(animator, MotionLibrary(stage.view().world(), animator.table), commands);
    }
}

void restart_motions(const Stage& stage, Body& body) {
    if (stage.rules().constant_root_motion) {
        return;
    }
    Animator& animator = started_animator(stage.view().world(), *body.locomotion);
    drop_links(animator.state.sequence);
    give_all(animator, MotionLibrary(stage.view().world(), animator.table), allowed_commands(body, stage.rules()));
}

Frame root_motion(const Stage& stage, Body& body, float quantum) {
    if (stage.rules().constant_root_motion) {
        return constant_root_motion(*body.locomotion, quantum, stage.rules());
    }
    obey_keys(stage, body);
    Animator& animator = *body.locomotion->animator;
    const bool plays_link = animator.state.sequence.has_links();
    const Frame offset = advance(animator.state.sequence, MotionLibrary(stage.view().world(), animator.table), quantum);
    if (plays_link && offset.origin.y != 0 && body.has(TransientFlag::OnWalkable)) {
        stage.report(body.id(), LinkPlayed{!animator.given.forward});
    }
    return offset;
}

} // namespace sweepscope

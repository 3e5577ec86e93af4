#include "core/engine/motion/motion_state.h"

#include "core/engine/dat/records_object.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr std::uint32_t modifier_bit = 0x20000000;
constexpr std::uint32_t style_modifier_or_action_bits = 0xB0000000;

bool has_bits(MotionCommand command, std::uint32_t bits) {
    return (static_cast<std::uint32_t>(command) & bits) != 0;
}

bool have_one_sign(const Motion& a, const Motion& b) {
    return (a.speed < 0) == (b.speed < 0);
}

void add_physics(Sequence& sequence, const dat::MotionData& data, float speed) {
    sequence.velocity += data.velocity * speed;
    sequence.omega += data.omega * speed;
}

void remove_modifier(MotionState& state, const MotionLibrary& library, MotionCommand command) {
    const auto active = std::ranges::find(state.modifiers, command, &Motion::command);
    const dat::MotionData* data = active == state.modifiers.end() ? nullptr : library.modifier(command);
    if (data) {
        add_physics(state.sequence, *data, -active->speed);
        state.modifiers.erase(active);
    }
}

void add_modifier(MotionState& state, const MotionLibrary& library, const Motion& motion) {
    const dat::MotionData* cycle = library.cycle(state.substate.command);
    const dat::MotionData* data = library.modifier(motion.command);
    if (!data || (cycle && (cycle->bitfield & dat::MotionData::no_modifiers) != 0)) {
        return;
    }
    remove_modifier(state, library, motion.command);
    state.modifiers.push_back(motion);
    add_physics(state.sequence, *data, motion.speed);
}

void change_speed(MotionState& state, const dat::MotionData& cycle, float speed) {
    if (!state.sequence.nodes.empty()) {
        state.sequence.nodes.back().rate *= speed / state.substate.speed;
    }
    add_physics(state.sequence, cycle, speed - state.substate.speed);
    state.substate.speed = speed;
}

/// Retail's remove_redundant_links: going from A to B and back while A's link still waits leaves out the round trip.
/// The nodes from `first_new` on have just been queued.
void remove_redundant_links(Sequence& sequence, std::size_t first_new, MotionCommand command) {
    std::vector<SequenceNode>& nodes = sequence.nodes;
    if (has_bits(command, modifier_bit) || nodes.size() < first_new + 2) {
        return;
    }
    for (auto end = nodes.begin() + static_cast<std::ptrdiff_t>(first_new); end != nodes.begin(); --end) {
        const MotionCommand earlier = std::prev(end)->command;
        if (earlier == command) {
            nodes.erase(end, nodes.end() - 1);
            return;
        }
        if (has_bits(earlier, style_modifier_or_action_bits)) {
            return;
        }
    }
}

/// The old cycle is cut at once, but links that are waiting are not.
void queue_change(MotionState& state, const MotionLibrary& library, const Motion& to, const dat::MotionData& cycle) {
    const auto link = [&library](const Motion& a, const Motion& b) {
        return library.link(a.command, b.command, a.speed < 0 || b.speed < 0);
    };
    const Motion& from = state.substate;
    const dat::MotionData* first = link(from, to);
    const dat::MotionData* second = nullptr;
    if (!first || !have_one_sign(from, to)) {
        const Motion rest{library.default_motion()};
        first = link(from, rest);
        second = link(rest, to);
    }

    Sequence& sequence = state.sequence;
    if (!sequence.nodes.empty()) {
        sequence.nodes.pop_back();
    }
    const std::size_t first_new = sequence.nodes.size();
    const float lone_speed = from.speed < 0 && to.speed > 0 ? -to.speed : to.speed;
    append(sequence, library, first, second ? from.speed : lone_speed, to.command);
    append(sequence, library, second, to.speed, to.command);
    append(sequence, library, &cycle, to.speed, to.command);
    remove_redundant_links(sequence, first_new, to.command);
}

/// Steps into `motion`. True if it became the substate in place of another, so that the modifiers must be done again.
bool enter_motion(MotionState& state, const MotionLibrary& library, const Motion& motion) {
    const MotionCommand rest = library.default_motion();
    const Motion old = state.substate;
    const dat::MotionData* cycle = library.cycle(motion.command);
    if (!cycle || ((cycle->bitfield & dat::MotionData::only_from_rest) != 0 && old.command != rest &&
                   old.command != motion.command)) {
        add_modifier(state, library, motion);
        return false;
    }
    if (old.command == motion.command && have_one_sign(old, motion)) {
        change_speed(state, *cycle, motion.speed);
        return false;
    }
    if ((cycle->bitfield & dat::MotionData::no_modifiers) != 0) {
        state.modifiers.clear();
    }
    queue_change(state, library, motion, *cycle);
    if (has_bits(old.command, modifier_bit) && motion.command != old.command && motion.command != rest) {
        state.modifiers.push_back(old);
    }
    state.substate = motion;
    return true;
}

/// A table whose modifiers keep displacing each other would otherwise never be done.
constexpr int deepest_remodification = 4;

void get_object_sequence(MotionState& state, const MotionLibrary& library, const Motion& motion, int depth = 0) {
    if (!enter_motion(state, library, motion) || depth == deepest_remodification) {
        return;
    }
    // Quirk: the newest comes back as the newest, so of two modifiers it counts twice and the other not at all.
    for (std::size_t count = state.modifiers.size(); count > 0 && !state.modifiers.empty(); --count) {
        const Motion newest = state.modifiers.back();
        state.modifiers.pop_back();
        get_object_sequence(state, library, newest, depth + 1);
    }
}

} // namespace

MotionState resting_state(const MotionLibrary& library) {
    MotionState state{.substate = {library.default_motion()}};
    append(state.sequence, library, library.cycle(state.substate.command), 1, state.substate.command);
    return state;
}

void do_motion(MotionState& state, const MotionLibrary& library, const Motion& motion) {
    // Standing still does not end a turn on the spot.
    if (motion.command != library.default_motion() || !has_bits(state.substate.command, modifier_bit)) {
        get_object_sequence(state, library, motion);
    }
}

void stop_motion(MotionState& state, const MotionLibrary& library, MotionCommand command) {
    if (command == state.substate.command) {
        get_object_sequence(state, library, {library.default_motion()});
    } else {
        remove_modifier(state, library, command);
    }
}

} // namespace sweepscope

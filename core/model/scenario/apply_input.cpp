#include "core/model/scenario/apply_input.h"

#include "core/base/overloaded.h"
#include "core/engine/motion/commit.h"
#include "core/engine/motion/controls.h"
#include "core/engine/motion/placement.h"
#include "core/engine/motion/remote.h"

#include <algorithm>

namespace sweepscope {
namespace {

/// A spawn becomes a door when an input first names it, so that a late input leaves the earlier states as they were.
Door& door_for(const Cast& cast, State& state, ObjectId id) {
    const auto place = std::ranges::lower_bound(state.doors, id, {}, &Door::id);
    if (place != state.doors.end() && place->id == id) {
        return *place;
    }
    const Object& object = state.objects.find(id)->object;
    const DatId table = cast.find_spawn(id)->motion_table;
    const bool open = object.state.has(PhysicsFlag::Ethereal);
    Door door{id, table ? table : object.model->default_motion_table, object.state, open, open};
    door.update_time = state.physics_time;
    return *state.doors.insert(place, door);
}

PositionMessage message_for(const Body& body, const input::ServerPosition& sent) {
    Stamps next = body.following.stamps;
    ++next.position;
    if (sent.teleport) {
        ++next.teleport;
    }
    return {sent.position, sent.has_contact, sent.stamps.value_or(next), sent.keep_heading};
}

void apply_to_body(const Stage& stage, Body& body, const Action& action) {
    std::visit(Overloaded{[&](const input::Hold& hold) {
                              if (body.locomotion && hold.run_rate) {
                                  body.locomotion->my_run_rate = *hold.run_rate;
                              }
                              hold_keys(stage, body, hold.keys);
                          },
                          [&](const input::Jump& given) { jump(stage, body, given.extent); },
                          [&](const input::Face& given) { face(stage, body, given.heading); },
                          [&](const input::SetVelocity& given) { set_velocity(body, given.velocity, stage.now); },
                          [&](const input::Teleport& given) { teleport(stage, body, given.position); },
                          [&](const input::SetState& given) {
                              set_state(stage, body, given.state);
                              set_active(body, stage.now);
                          },
                          [&](const input::ServerPosition& sent) {
                              handle_received_position(stage, body, message_for(body, sent));
                          },
                          [&](const input::StickTo& given) { stick_to(stage, body, given.target); },
                          [](const auto&) {}},
               action);
}

} // namespace

void apply_input(const Stage& stage, const Cast& cast, State& state, const Input& input) {
    if (Body* body = find_sorted(state.bodies, input.actor, &Body::id)) {
        apply_to_body(stage, *body, input.action);
    } else if (const auto* move = std::get_if<input::MoveDoor>(&input.action)) {
        door_for(cast, state, input.actor).wanted_open = move->open;
    } else if (const auto* set = std::get_if<input::SetState>(&input.action)) {
        set_state(stage, door_for(cast, state, input.actor), set->state);
    } else if (const auto* aim = std::get_if<input::Aim>(&input.action)) {
        std::ranges::find(state.cameras, input.actor, &CameraState::id)->aim = aim->aim;
    }
}

} // namespace sweepscope

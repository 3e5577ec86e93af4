#include "core/engine/motion/placement.h"

#include "core/engine/motion/collision_response.h"
#include "core/engine/motion/commit.h"
#include "core/engine/motion/interpolation.h"
#include "core/engine/world/locate.h"

namespace sweepscope {
namespace {

/// Quirk: the differences are signed, so any shift west or south passes.
bool stayed_in_place(const Position& asked, const Position& found) {
    constexpr float tolerance = 0.05f;
    const Vec3 shift = found.frame.origin - asked.frame.origin;
    return found.cell == asked.cell && shift.x < tolerance && shift.y < tolerance;
}

SetPositionResult try_position(const Stage& stage, Body& body, const Position& position, bool slide, Purpose purpose) {
    if (!body.in_cell) {
        body.update_time = stage.now;
        set_active(body, stage.now);
    }
    const std::optional<Position> adjusted =
        adjust_position(stage.view(), position, body.mover.spheres[0].center * body.mover.scale);
    if (!adjusted) {
        lose(stage, body, position);
        return SetPositionResult::OK;
    }

    const SweepResult& result = stage.place(body.id(), purpose, {body.mover, *adjusted, slide});
    if (!result.ok || (!slide && !stayed_in_place(*adjusted, result.position))) {
        return handle_all_collisions(stage, body, result.collisions, false) ? SetPositionResult::Collided
                                                                            : SetPositionResult::NoValidPosition;
    }
    if (!result.in_cell) {
        return SetPositionResult::NoCell;
    }
    commit(stage, body, result);
    return SetPositionResult::OK;
}

} // namespace

SetPositionResult set_position(const Stage& stage, Body& body, const Position& position, bool slide, Purpose purpose) {
    const Position asked = position; // it may be the body's own
    const SetPositionResult result = try_position(stage, body, asked, slide, purpose);
    stage.report(body.id(), Placed{purpose, result, asked, body.position});
    return result;
}

SetPositionResult enter_world(const Stage& stage, Body& body) {
    return set_position(stage, body, body.position, true, Purpose::EnterWorld);
}

void force_into_cell(const Stage& stage, Body& body, const Position& position) {
    stage.view().require_cell(position.cell);
    write_position(stage, body, position);
    set_active(body, stage.now);
    calc_acceleration(body, stage.rules());
    stage.report(body.id(), Placed{Purpose::EnterWorld, SetPositionResult::OK, position, position, true});
}

SetPositionResult teleport(const Stage& stage, Body& body, const Position& position) {
    // teleport_hook
    body.following.sticky = {};
    stop_interpolating(body.following.interpolation);
    body.following.constraint.reset();
    body.touches.clear();

    const SetPositionResult result = set_position(stage, body, position, true, Purpose::Teleport);
    if (!body.remote) {
        body.velocity = zero_vector;
    }
    return result;
}

} // namespace sweepscope

// What a Move means to the engine. The Walker and the scenarios that repeat it both take it from here.
#pragma once

#include "core/tools/audit/walker.h"

namespace sweepscope::audit {

struct Controls {
    float heading = 0;
    Keys keys;
    std::optional<float> jump_extent;
};

inline Controls controls_for(const Move& move) {
    const float heading = heading_of(move.direction);
    switch (move.gait) {
    case Gait::Hop:
        return {heading, {Key::Forward}, 0.0f};
    case Gait::SideHop:
        return {std::fmod(heading + 270, 360.0f), {Key::StepRight}, 0.0f};
    case Gait::Jump:
        return {heading, {Key::Forward}, 1.0f};
    default:
        return {heading, {Key::Forward}};
    }
}

inline CameraAim aim_for(const Move& move) {
    return {.heading = heading_of(-move.direction)};
}

inline SweepRequest missile_request(const Move& move) {
    SweepRequest request{.from = move.from, .to = move.from};
    request.to.frame.origin += move.direction;
    request.mover.spheres[0] = {zero_vector, missile_radius};
    request.mover.state = missile_state;
    request.mover.flags = {MoverFlag::PathClipped};
    return request;
}

} // namespace sweepscope::audit

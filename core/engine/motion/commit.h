// Writing a move back into a body, and into the object that others meet in its place.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope {

/// Retail's SetPositionInternal: takes a sweep's or a placement's answer.
void commit(const Stage& stage, Body& body, const SweepResult& result);

/// The body leaves its cell and every shadow list.
void lose(const Stage& stage, Body& body, const Position& at);

/// Takes a position with no test, and registers the body by its shapes. The cell must be loaded.
void write_position(const Stage& stage, Body& body, const Position& position);

/// Its shadows stay where they are.
void take_rotation(const Stage& stage, Body& body, const Quat& rotation);

/// Leaving the ground turns root motion, and any stored jump, into a velocity.
void set_on_walkable(const Stage& stage, Body& body, bool on_walkable);

void set_state(const Stage& stage, Body& body, PhysicsState state);

/// Sets the velocity as it is given, and reports why.
void change_velocity(const Stage& stage, Body& body, VelocityCause cause, const Vec3& velocity,
                     const Vec3& normal = zero_vector);

/// Under shadow-at-server-position others meet the body at this position instead of its own. Null otherwise.
const Position* displaced_shadow(const Body& body, const Rules& rules);

} // namespace sweepscope

// How a scenario file spells the small values of motion.
#pragma once

#include "core/engine/motion/camera.h"
#include "core/formats/json/value_schemas.h"

namespace sweepscope::schema {

inline constexpr double skill_limit = 100'000;

template <>
inline constexpr auto fields<Skills> = std::tuple{
    field("run", &Skills::run).within(0, skill_limit),
    field("jump", &Skills::jump).within(0, skill_limit),
    field("burden", &Skills::burden).within(0, 1000),
    field("exhausted", &Skills::exhausted),
    field("dualWield", &Skills::dual_wield),
    field("crouched", &Skills::crouched),
    field("walkSpeed", &Skills::walk_speed).within(0, 1000),
};

template <>
inline constexpr auto fields<Stamps> = std::tuple{
    field("position", &Stamps::position),
    field("teleport", &Stamps::teleport),
    field("forcePosition", &Stamps::force_position),
};

template <>
inline constexpr auto fields<CameraAim> = std::tuple{
    field("distance", &CameraAim::distance).within(0, 1000),
    field("pitch", &CameraAim::pitch).within(-90, 90),
    field("heading", &CameraAim::heading),
    field("stiffness", &CameraAim::stiffness).within(0, 1000),
    field("firstPerson", &CameraAim::first_person),
};

} // namespace sweepscope::schema

// The chase camera: a small sphere swept from a pivot above the player towards where the camera wants to be.
#pragma once

#include "core/engine/motion/motion_events.h"

namespace sweepscope {

struct Stage;

/// Where the camera wants to be, from the pivot. The defaults are retail's during play: 2.75 behind and 0.825 above.
struct CameraAim {
    static constexpr float least_distance = 0.5f;

    float distance = 2.8710842f;
    /// Degrees above the level.
    float pitch = 16.699244f;
    /// Degrees clockwise from the way that the player faces.
    float heading = 0;
    float stiffness = 0.45f;
    bool first_person = false;

    bool operator==(const CameraAim&) const = default;
};

/// From the pivot to the target, for a player who faces north, within retail's zoom limits.
Vec3 camera_offset(const CameraAim& aim);

/// One frame behind `player`. The sought position eases from `previous_eye`; with none it is the target itself.
CameraView chase(const Stage& stage, ObjectId camera, const Body& player, const CameraAim& aim,
                 const std::optional<Position>& previous_eye, float seconds);

/// Retail's update_viewer. Outdoors the sweep starts in the cell of `player`; indoors, in the one that holds `pivot`.
/// `pivot` and `sought` may be in any landblock's coordinates.
CameraView update_viewer(const Stage& stage, ObjectId camera, const Mover& mover, const Position& player,
                         const Position& pivot, const Position& sought);

} // namespace sweepscope

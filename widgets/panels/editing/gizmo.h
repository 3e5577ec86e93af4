// The gizmo that moves and turns a thing: three arrows, a disc that slides it over the floor, and a ring.
#pragma once

#include "core/tools/draw/overlay.h"

#include <QPointF>

namespace sweepscope::ui {

class Viewport;

enum class Grip : std::uint8_t { None, Floor, East, North, Up, Turn };

struct Gizmo {
    Spot at;
    float heading = 0;
    bool can_turn = true;
};

/// It is as large on the screen at any distance.
draw::Overlay draw_gizmo(const Viewport& viewport, const Gizmo& gizmo, Grip lit);

Grip grip_at(const Viewport& viewport, const Gizmo& gizmo, const QPointF& pointer);

/// The unit vector of one of the three arrows.
Vec3 axis_of(Grip grip);

/// How far along an arrow's line the ray comes nearest to it; none if they are all but parallel.
std::optional<float> distance_along(const Gizmo& gizmo, Grip grip, const Ray& ray);

/// From the gizmo to where the ray meets its level.
std::optional<Vec3> offset_on_level(const Gizmo& gizmo, const Ray& ray);

} // namespace sweepscope::ui

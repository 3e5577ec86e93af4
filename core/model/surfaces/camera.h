// A Camera looks at a target from a distance. It never rolls, so a heading and a pitch say where it stands.
#pragma once

#include "core/engine/world/spot.h"

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

namespace sweepscope {

/// Pixels, from the top left corner of the view.
using Pixel = glm::vec2;

struct Camera {
    Spot target;
    /// Compass degrees: the way that it faces.
    float heading = 25;
    /// Degrees above the horizon: -90 looks straight down.
    float pitch = -42;
    float distance = 20;
    /// Degrees from the bottom of the view to its top.
    float field_of_view = 45;
    /// An orthographic camera shows the plane of its target at the size that a perspective one would.
    bool orthographic = false;

    /// A perspective camera at `eye` that faces `target`.
    static Camera looking(const Spot& eye, const Vec3& target);

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return cross(right(), forward()); }
    /// Where the picture is taken from. One that looks down orthographically stands well back, clear of everything.
    Spot eye() const;

    /// From the eye's space to OpenGL's clip space.
    glm::mat4 projection(const Pixel& size) const;

    Ray ray_through(const Pixel& pixel, const Pixel& size) const;
    /// None for a spot behind the camera. The pixel may lie outside the view.
    std::optional<Pixel> project(const Spot& spot, const Pixel& size) const;
    float metres_per_pixel(const Spot& at, const Pixel& size) const;

    /// Turns about the target, by degrees.
    void orbit(float turn, float tilt);
    /// Turns about the eye, by degrees.
    void look(float turn, float tilt);
    void move(const Vec3& offset);
    /// Multiplies the distance to `towards` by `factor`, and keeps that spot on its pixel.
    void zoom(float factor, const Spot& towards);
    /// Slides the target along the line of sight to the depth of `spot`. The picture does not change.
    void focus_at_depth_of(const Spot& spot);
    /// Centres the box and stands just far enough back to show all of it.
    void frame(LandblockId landblock, const Box& box, const Pixel& size);

    bool operator==(const Camera&) const = default;
};

} // namespace sweepscope

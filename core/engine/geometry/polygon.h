// A Polygon is convex and roughly flat, with its corners anticlockwise as seen from the front.
#pragma once

#include "core/engine/geometry/plane.h"
#include "core/engine/geometry/sphere.h"

#include <span>
#include <vector>

namespace sweepscope {

/// The plane that averages the corners, or none if they enclose no area.
std::optional<Plane> make_plane(std::span<const Vec3> corners);

/// Whether ground counts when only a corner of it is under the sphere. Missed is the support-misses-corners switch.
enum class CornerSupport : std::uint8_t { Tried, Missed };

class Polygon {
public:
    /// A polygon of no area is kept, and collides with nothing.
    Polygon(std::uint16_t id, std::vector<Vec3> corners);

    /// Its id in the dat.
    std::uint16_t id() const { return id_; }
    const std::vector<Vec3>& corners() const { return corners_; }
    const Plane& plane() const { return plane_; }
    const Vec3& normal() const { return plane_.normal; }
    bool is_degenerate() const { return edges_.empty(); }

    /// Either face counts. Epsilon comes off the radius, so that a sphere can rest on a surface without touching it.
    bool hits_sphere(const Sphere& sphere) const {
        const float height = plane_.distance(sphere.center);
        const float radius = sphere.radius - epsilon;
        return std::abs(height) <= radius &&
               within_reach(sphere.center - plane_.normal * height, radius * radius - height * height);
    }

    /// The polygon lies under the sphere, at any depth.
    bool check_walkable(const Sphere& sphere, const Vec3& up, CornerSupport corners = CornerSupport::Tried) const;
    /// The same, for half the radius.
    bool check_small_walkable(const Sphere& sphere, const Vec3& up, CornerSupport corners = CornerSupport::Tried) const;

    /// The inward unit normal of the first edge that the sphere's centre, dropped along `up`, lies outside.
    std::optional<Vec3> find_crossed_edge(const Sphere& sphere, const Vec3& up) const;

    /// The share of `movement` at which a sphere leaving `start` meets the plane. Exactly 1 means "no estimate".
    double adjust_sphere_to_poly(const Sphere& start, const Vec3& movement) const;

    /// The share of `movement` to undo for a sunken sphere to rest on the plane; none if it moves along the plane.
    std::optional<float> share_to_undo(const Sphere& sphere, const Vec3& movement) const;

    /// The point of the polygon nearest to `point`. For reports and checks: the sweep never decides by it.
    Vec3 nearest_point(const Vec3& point) const;

    /// The distance along a ray, in lengths of `direction`, at which it meets either face.
    std::optional<float> hits_ray(const Vec3& origin, const Vec3& direction) const;

private:
    struct Edge {
        Vec3 start;
        Vec3 along;
        Vec3 inward; // not of unit length
        float along_squared;
        float inward_squared;
    };

    bool within_reach(const Vec3& point, float reach_squared) const;
    bool lies_under(const Vec3& point, const Vec3& up, float reach_squared, CornerSupport corners) const;
    std::optional<Vec3> drop_onto_plane(const Vec3& point, const Vec3& up) const;
    const Edge* first_edge_outside(const Vec3& point) const;

    Plane plane_;
    std::vector<Edge> edges_; // in retail's order: the closing edge comes first
    std::vector<Vec3> corners_;
    std::uint16_t id_;
};

} // namespace sweepscope

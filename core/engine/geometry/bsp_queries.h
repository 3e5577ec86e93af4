// The five traversals of a physics tree. Each finds the first or the last polygon in visiting order, never the nearest.
#pragma once

#include "core/engine/geometry/bsp_observer.h"
#include "core/engine/geometry/physics_tree.h"

namespace sweepscope {

/// Goes with every traversal: who watches it, and a running count of the work done.
struct BspVisit {
    BspObserver* observer = nullptr;
    std::uint64_t nodes = 0;
    std::uint64_t polygons = 0;
};

struct PolygonTouch {
    /// The polygon run into, or else the last one touched while moving along it or away; null if none was touched.
    const Polygon* polygon = nullptr;
    bool runs_into = false;
};

/// Does the moving sphere run into a face?
PolygonTouch sphere_intersects_poly(const PhysicsTree& tree, const Sphere& sphere, const Vec3& movement,
                                    BspVisit& visit);

/// Which polygons count as ground: those whose normal's part along `up` exceeds `allowance`.
struct GroundFilter {
    Vec3 up = unit_z;
    float allowance = 0;
    CornerSupport corners = CornerSupport::Tried;
};

/// A ground polygon that the sphere touches and that lies under its middle, or null.
const Polygon* hits_walkable(const PhysicsTree& tree, const Sphere& sphere, const GroundFilter& ground,
                             BspVisit& visit);

struct Settling {
    Sphere sphere;
    float walk_interp = 1;            // the share of the movement that remains
    const Polygon* polygon = nullptr; // the last that took the sphere
};

/// Backs the sphere up along `movement` onto each ground polygon that it touches.
Settling find_walkable(const PhysicsTree& tree, const Settling& start, const Vec3& movement, const GroundFilter& ground,
                       BspVisit& visit);

struct SolidOverlap {
    bool overlaps = false;
    const Polygon* polygon = nullptr; // null when it is the centre that lies in a solid
};

/// Is the spot occupied?
SolidOverlap sphere_intersects_solid(const PhysicsTree& tree, const Sphere& sphere, bool check_center, BspVisit& visit);

/// What sphere_intersects_solid_poly has found so far. A query adds to it, and never clears it.
struct Occupant {
    bool center_solid = false;
    const Polygon* polygon = nullptr;
    /// The side that a centre exactly on a node's plane is on. Negative is the solid-tie-negative switch.
    Side tie = Side::Positive;
};

/// What occupies the spot? `search_radius` decides which children are visited, and nothing else.
bool sphere_intersects_solid_poly(const PhysicsTree& tree, const Sphere& sphere, float search_radius, bool check_center,
                                  Occupant& occupant, BspVisit& visit);

} // namespace sweepscope

// A CellVolume is the convex region in front of all its planes: the chain of positive children of a cell's BSP tree.
// Each test takes one plane at a time, so a shape just off an edge or a corner is accepted too.
#pragma once

#include "core/engine/geometry/box.h"
#include "core/engine/geometry/sphere.h"

#include <vector>

namespace sweepscope {

struct CellVolume {
    std::vector<Plane> planes;

    bool point_inside_cell_bsp(const Vec3& point) const {
        for (const Plane& plane : planes) { // NOLINT(readability-use-anyofallof): the unrolled algorithm is slower
            if (plane.distance(point) < -epsilon) {
                return false;
            }
        }
        return true;
    }

    bool sphere_intersects_cell_bsp(const Sphere& sphere) const {
        const float reach = sphere.radius + 0.01f;
        for (const Plane& plane : planes) { // NOLINT(readability-use-anyofallof): as above
            if (plane.distance(sphere.center) <= -reach) {
                return false;
            }
        }
        return true;
    }

    bool box_intersects_cell_bsp(const Box& box) const;
};

} // namespace sweepscope
